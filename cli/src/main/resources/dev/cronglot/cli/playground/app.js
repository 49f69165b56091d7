// Keeps the controls, the URL and the server's answer in step. All that is about cron happens on the server.
import { gallery } from "./gallery.js";
import { $, element, showCursor, showGallery, showPage, showUnreachable } from "./view.js";

const CONTROLS = ["expression", "dialect", "zone", "lang", "job-name"];
const input = $("expression");
let defaults = {};
let year = "";
let page = null;
let latest = 0;

const ask = async (path, parameters) => (await fetch(`api/${path}?${new URLSearchParams(parameters)}`)).json();

function state() {
  const values = [...CONTROLS.map((id) => [id, $(id).value]), ["year", year]];
  return values.filter(([id, value]) => value || id === "expression");
}

async function update() {
  const mine = ++latest;
  $("job-label").hidden = $("dialect").value !== "jenkins";
  showCursor(null);
  const answer = await ask("page", [...state(), ["default-zone", homeZone]]).catch(() => null);
  // Replies can overtake each other, and only that to the last change counts.
  if (mine !== latest) return;
  page = answer?.overview ? answer : null;
  if (page) showPage(page, change);
  else showUnreachable(answer?.error?.message);
  showCursor(page);
  // The fragment never leaves the browser. This comes last, as browsers refuse it when it is called very often.
  history.replaceState(null, "", `#${new URLSearchParams(state())}`);
}

function change(values) {
  for (const [id, value] of Object.entries(values)) $(id).value = value;
  input.focus();
  update();
}

function restore() {
  const saved = new URLSearchParams(location.hash.slice(1) || location.search);
  for (const id of CONTROLS) {
    const value = saved.get(id) ?? defaults[id] ?? "";
    if (id === "zone" && ![...$(id).options].some((option) => option.value === value)) $(id).add(new Option(value));
    $(id).value = value;
  }
  year = saved.get("year") ?? "";
  update();
}

function stepYear(by) {
  year = String(Math.min(9999, Math.max(1, Number(year || page?.year) + by)));
  update();
}

const choices = await ask("choices", { lang: navigator.language });
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
// Until a zone is chosen, it is the visitor's, or that of a platform which has one of its own.
const homeZone = choices.zones.includes(ownZone) ? ownZone : choices.zone;
defaults = { expression: "*/15 9-17 * * 1-5", lang: choices.language };
$("dialect").append(...choices.dialects.map(({ name }) => new Option(name)));
$("zone").append(new Option("automatic", ""), ...choices.zones.map((zone) => new Option(zone)));
$("lang").append(...Object.entries(choices.languages).map(([tag, name]) => element("option", { value: tag, lang: tag }, name)));

for (const id of CONTROLS) $(id).addEventListener($(id).tagName === "SELECT" ? "change" : "input", update);
for (const event of ["keyup", "click", "focus", "select"]) input.addEventListener(event, () => showCursor(page));
input.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && $("dialect").value !== "jenkins") event.preventDefault();
});
$("earlier").addEventListener("click", () => stepYear(-1));
$("later").addEventListener("click", () => stepYear(1));
window.addEventListener("hashchange", restore);
showGallery(gallery, change);
restore();
