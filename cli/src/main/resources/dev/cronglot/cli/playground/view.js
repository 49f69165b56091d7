// Draws the server's answers. Text goes into the page only as text nodes and attribute values, never as markup.
export const $ = (id) => document.getElementById(id);

export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

function button(action, attributes, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => action(node));
  return node;
}

const code = (text) => element("code", {}, text);
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const runs = (count) => `${count.toLocaleString("en")} ${count === 1 ? "run" : "runs"}`;
const fixButton = (fix, change) => fix !== undefined && button(() => change({ expression: fix }), { class: "fix" }, "Use ", code(fix));

// The server's times are already in the chosen zone, so the browser only names their dates.
const nameDate = (date, options) => new Date(`${date}T00:00Z`).toLocaleDateString($("lang").value || "en", { timeZone: "UTC", ...options });

export function showPage(page, change) {
  const { overview } = page;
  const ambiguous = overview.error?.code === "ambiguous";
  showSentence(overview.text, ambiguous ? "That depends on the platform" : overview.error?.code === "empty" ? "Type an expression" : "Not a schedule yet");
  $("expression").setAttribute("aria-invalid", Boolean(overview.error?.problem) && !ambiguous);
  $("problem").replaceChildren(...(overview.error && overview.error.code !== "empty" ? problem(overview, change) : []));
  $("fields").replaceChildren(...page.fields.map(fieldButton));
  $("dialect").options[0].text = overview.error || $("dialect").value || !page.dialect ? "detect" : `detect (${(overview.dialects ?? [page.dialect]).join(", ")})`;
  $("zone").options[0].text = overview.zone && !$("zone").value ? `automatic (${overview.zone})` : "automatic";
  $("findings").replaceChildren(...(overview.findings ?? []).map((finding) => findingRow(finding, change)));
  $("when").hidden = $("written").hidden = !page.months;
  showReadings(page.dialect ? page : { overview, platforms: [] });
  if (page.months) {
    showTimes(overview);
    showDay(page.minutesByHour);
    showYear(page);
    $("conversions").replaceChildren(...page.platforms.map(conversionRow));
  }
}

export function showUnreachable(message = "The server does not answer. Is cronglot serve still running?") {
  showSentence(undefined, capital(message));
  for (const id of ["problem", "fields", "findings", "readings", "agreement"]) $(id).replaceChildren();
  $("when").hidden = $("written").hidden = true;
}

function showSentence(text, otherwise) {
  $("sentence").textContent = text ?? otherwise;
  $("sentence").lang = text ? $("lang").value : "en";
  $("sentence").className = text ? "" : "absent";
}

function problem({ error, diagnostics, readings }, change) {
  const use = (dialect, ...label) => button(() => change({ dialect }), {}, ...label);
  if (readings) {
    return [element("div", { class: "actions" }, ...readings.map(({ dialects, text }) => use(dialects[0], element("b", {}, `${dialects.join(", ")}: `), text)))];
  }
  const wording = (fault) => (fault.code === "needs-job-name" ? "The times of H depend on the job's name. Enter it below." : (fault.problem ?? fault.message));
  return [
    ...(diagnostics ?? [error]).map((fault) => element("p", {}, element("strong", {}, capital(wording(fault))), fault.allowed && element("small", {}, ` Allowed: ${fault.allowed}`))),
    ...(error.hint ? [element("p", {}, capital(error.hint))] : []),
    ...(error.fix === undefined && !error.validIn?.length
      ? []
      : [element("div", { class: "actions" }, fixButton(error.fix, change), ...(error.validIn ?? []).map((name) => use(name, `Read as ${name}`)))]),
  ];
}

function fieldButton({ name, meaning, start, end }) {
  const select = () => {
    $("expression").focus();
    $("expression").setSelectionRange(start, end);
  };
  return button(select, { title: meaning }, element("small", {}, name), element("span", {}, meaning || "\u00a0"));
}

/** Marks the field under the cursor and the spans at fault. Spans belong to the text that was answered, and to no other. */
export function showCursor(page) {
  const { value, selectionStart } = $("expression");
  const current = page?.overview.expression === value;
  const index = current ? page.fields.findLastIndex((field, i) => field.start <= selectionStart || i === 0) : -1;
  const field = page?.fields[index];
  const marks = field ? [{ ...field, severity: "current" }] : [];
  if (current) {
    const { error, diagnostics = [error], findings = [] } = page.overview;
    marks.push(...findings, ...(error?.problem && error.code !== "ambiguous" ? diagnostics.map((fault) => ({ ...fault, severity: "error" })) : []));
    [...$("fields").children].forEach((node, i) => node.setAttribute("aria-current", i === index));
    const forms = field?.forms.flatMap((form) => [" ", code(form)]) ?? [];
    $("hint").replaceChildren(field ? `${capital(field.name)}: ${field.allowed}` : page.layout ? `Fields: ${page.layout}` : "English, or a schedule's text", ...forms);
  }
  const cuts = [...new Set([0, value.length, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const pieces = cuts.slice(1).map((end, i) => {
    const over = marks.filter((mark) => mark.start <= cuts[i] && end <= mark.end);
    return element("span", { class: over.map((mark) => mark.severity).join(" ") }, value.slice(cuts[i], end));
  });
  $("mirror").replaceChildren(...pieces, "\u200b");
}

function findingRow({ severity, message, fix, code: name }, change) {
  return element("li", { class: severity }, element("b", {}, severity), element("span", {}, `${capital(message)} `, element("small", {}, name)), fixButton(fix, change));
}

function showTimes({ zone, times, clockChanges = [], disagreements = [] }) {
  $("next-zone").textContent = zone;
  const rows = times.map((time) => {
    const date = nameDate(time.slice(0, 10), { weekday: "short", day: "numeric", month: "short", year: "numeric" });
    const offset = element("small", {}, time.slice(19).replace("Z", "+00:00"));
    const mark = clockChanges.find((found) => found.time === time);
    const stamp = element("time", { datetime: time }, element("span", {}, date), code(time.slice(11, 19)), offset);
    return element("li", {}, stamp, mark && element("p", { class: "moved" }, capital(mark.message)));
  });
  const notes = disagreements.map(({ message }) => element("li", {}, element("p", { class: "moved" }, message)));
  $("times").replaceChildren(...(rows.length ? rows : [element("li", {}, "It does not fire again.")]), ...notes);
}

function showDay(minutesByHour) {
  const hours = minutesByHour.map((minutes, hour) => {
    const cell = element("div", { class: minutes.length ? "fires" : "", title: minutes.length ? `Hour ${hour}, minutes ${minutes.join(", ")}` : "" });
    for (const minute of minutes) cell.appendChild(element("i", {})).style.left = `calc((100% - 2px) * ${minute / 59})`;
    return cell;
  });
  const active = minutesByHour.flatMap((minutes, hour) => (minutes.length ? [hour] : []));
  $("day").setAttribute("aria-label", active.length ? `It fires in the hours ${active.join(", ")}` : "It fires in no hour");
  $("day").replaceChildren(...hours);
}

function showYear({ year, months }) {
  $("year").textContent = year;
  $("year-total").textContent = runs(months.flatMap(({ counts }) => counts).reduce((sum, count) => sum + count));
  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((day) => nameDate(`2024-01-0${day}`, { weekday: "narrow" }));
  const grids = months.map(({ month, firstWeekday, counts }) => {
    const name = nameDate(`${month}-01`, { month: "long" });
    const days = counts.map((count, i) => element("span", count ? { class: "fires", title: runs(count) } : {}, String(i + 1)));
    const active = counts.flatMap((count, i) => (count ? [i + 1] : []));
    const initials = weekdays.map((initial) => element("span", { class: "initial" }, initial));
    days[0].style.gridColumnStart = firstWeekday;
    return element("div", { class: "month", role: "img", "aria-label": `${name}: ${active.join(", ") || "no run"}` }, element("b", {}, name), ...initials, ...days);
  });
  $("months").replaceChildren(...grids);
}

function showReadings({ overview, platforms }) {
  // Different schedules never share a sentence, so sentences are enough to tell the readings apart.
  const meanings = new Set(platforms.map(({ reading }) => reading.text).filter(Boolean));
  const accepted = platforms.filter(({ reading }) => reading.text).length;
  $("agreement").textContent = meanings.size > 1 ? `${meanings.size} different meanings` : accepted > 1 ? `the ${accepted} that accept it agree` : "";
  $("agreement").className = meanings.size > 1 ? "differs" : "";
  const rows = platforms.map(({ name, reading }) => {
    const differs = meanings.size > 1 && reading.text !== overview.text;
    const refusal = reading.error?.problem ? `Refused: ${reading.error.problem}` : "Depends on the job's name";
    const text = reading.text ? element("span", { lang: reading.language }, reading.text) : element("span", {}, refusal);
    const flag = reading.text && differs && element("span", { class: "unseen" }, " (differs)");
    return element("li", { class: !reading.text ? "refused" : differs ? "differs" : "" }, element("b", {}, name, flag), text);
  });
  $("readings").replaceChildren(...rows);
}

function conversionRow({ name, conversion: { exact, results, setting, notes, cover } }) {
  const copy = (text) => async (node) => {
    const copied = await navigator.clipboard.writeText(text).then(() => true, () => false);
    node.textContent = $("status").textContent = copied ? "Copied" : "Not copied";
    setTimeout(() => (node.textContent = "Copy"), 1500);
  };
  const line = (text) => text && element("div", { class: "result" }, code(text), button(copy(text), { "aria-label": `Copy ${text} for ${name}` }, "Copy"));
  const paragraphs = (texts) => texts.map((text) => element("p", {}, capital(text)));
  if (!exact) {
    const guard = cover?.guard ? [element("p", {}, "This guard makes it exact. Put it before the command, with a semicolon between them."), line(cover.guard)] : [];
    const wayOn = cover
      ? element("details", {}, element("summary", {}, "An inexact cover"), ...cover.expressions.map(line), line(setting), ...paragraphs(cover.notes), ...guard)
      : notes.length > 1 && element("details", {}, element("summary", {}, "What can be done"), ...paragraphs(notes.slice(1)));
    return element("li", { class: "refused" }, element("b", {}, name), element("div", {}, capital(notes[0]), wayOn));
  }
  const summary = element("summary", {}, results.length > 1 || setting ? "Each of these is needed" : notes.length === 1 ? "1 note" : `${notes.length} notes`);
  const details = notes.length > 0 && element("details", {}, summary, ...paragraphs(notes));
  return element("li", {}, element("b", {}, name), element("div", {}, ...results.map(line), line(setting), details));
}

export function showGallery(gallery, change) {
  const groups = Object.entries(gallery).map(([title, examples], i) => {
    const buttons = examples.map(([dialect, expression]) => button(() => change({ dialect, expression }), {}, code(expression)));
    return element("details", i === 0 ? { open: "" } : {}, element("summary", {}, title), element("div", {}, ...buttons));
  });
  $("gallery").replaceChildren(...groups);
}
