// The examples of the platforms' manuals, after some that surprise. Each is a dialect and an expression.
const of = (dialect, texts) => texts.split("|").map((text) => [dialect, text]);

export const gallery = {
  Surprises: [
    ["", "0 15 10 ? * 6L"],
    ...of("unix", "0 5 13 * 5|0 0 */2 * 1|*/45 * * * *|30 2 * * *|0 0 31 * *|0 22-2 * * *"),
    ["azure", "0 0 21-3 * * *"],
    ["jenkins", "H/15 H * * *"],
    ["cloudflare", "0 9 * * 1-5"],
    ["supercronic", "0 0 12 * * ?"],
    ["airflow", "0 5-5 * * *"],
    ["systemd", "*:0/7"],
  ],
  "From the Linux cron manual": of(
    "unix",
    "* * * * *|*/5 * * * *|0 * * * *|0,30 * * * *|0 3 * * *|0 9,17 * * *|*/15 9-17 * * 1-5|0,30 9-17 * * 1-5|0 8 * * 1-5|" +
      "0 10 * * 6,0|30 7 * * MON|0 0 1 * *|0 0 28-31 * *|0 0 1 1,4,7,10 *|0 0 1 1 *|@hourly|@daily|@weekly|@monthly|@yearly",
  ),
  "From the Quartz manual": of(
    "quartz",
    "0 0 12 * * ?|0 0 12 ? * WED|0 15 10 ? * *|0 15 10 * * ? *|0 15 10 * * ? 2005|0 * 14 * * ?|0 0/5 14 * * ?|0 0/5 14,18 * * ?|" +
      "0 0-5 14 * * ?|0 10,44 14 ? 3 WED|0 15 10 ? * MON-FRI|0 15 10 15 * ?|0 15 10 L * ?|0 15 10 ? * 6L|" +
      "0 15 10 ? * 6L 2002-2005|0 15 10 ? * 6#3",
  ),
  "From the Alibaba Cloud manual": of(
    "alibaba",
    "0 15 10 ? * *|0 0 10,14,16 * * ?|0 0/30 9-17 * * ?|0 0/5 14,18 * * ?|0 0 12 ? * RAB|0 15 10 L * ?|0 15 10 ? * 6L|" +
      "0 15 10 ? * 6#3|0 15 10 ? * * 2022|0 15 10 ? * 6#3 2022,2023|0 0/30 9-17 * * ? 2022-2025|0 10,44 14 ? 3 WED 2022/2",
  ),
};
