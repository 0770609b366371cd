// Opens an assignment's notebook as cells of the page, and saves it again with the answers.
// Each file that is opened has its own work, so opening one never hides or replaces another's.
import { html } from "../../knights/view/web/dom.js";
import { say, sentences } from "../../knights/view/web/words.js";
import { liveCell } from "./cell.js";
import { jsonIn, offer, whenChosen } from "./files.js";
import { part } from "./panel.js";
import { SITE } from "./site.js";
import { allNames, isSaved, load, update, watch } from "./store.js";
import { shelve } from "./versions.js";

const HANDOUT = /^cell:handout-(\w+)$/;
const LATEST_HANDOUT = "cell:handout";
const MAX_HANDOUT_BYTES = 30e6;

const sourceOf = (cell) => [cell.source].flat().join("");
const roleOf = (cell) => cell.metadata?.nbgrader ?? {};
const noAnswerIn = (notebook) => notebook.metadata?.knights?.no_answer ?? "YOUR ANSWER HERE"; // an empty written answer
const cellId = (key, n) => `handout-${key}-${n}`;

function fingerprint(text) {
  let hash = 0xcbf29ce484222325n; // FNV-1a. crypto.subtle is missing on a site without HTTPS.
  for (const letter of text) hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

function storedHandout(key) {
  try {
    return JSON.parse(load(`cell:handout-${key}`).code);
  } catch {
    return null;
  }
}

function loadMarkdown() {
  if (window.knightsMarkdown || !SITE.markdown) return null;
  return new Promise((done) => document.head.append(html("script", { src: SITE.markdown, onload: done, onerror: done })));
}

function prose(text) {
  const holder = html("div", { class: "kl-prose" });
  // The page has its own title, so each heading goes down a level.
  if (window.knightsMarkdown) holder.innerHTML = window.knightsMarkdown(text).replace(/(<\/?h)([1-5])>/g, (_, tag, level) => `${tag}${+level + 1}>`);
  else holder.append(html("p", { class: "kl-plain" }, text));
  return holder;
}

function writtenAnswer(name, original, noAnswer) {
  let known;
  const box = html("textarea", { class: "kl-written", rows: 8, "aria-label": say("Your written answer"), placeholder: say("Your written answer") });
  const warning = html("b");
  function show() {
    known = load(name).code;
    const text = known ?? (original === noAnswer ? "" : original);
    if (box.value !== text) box.value = text;
    warning.textContent = isSaved(name) ? "" : say("This browser is not saving your work.");
  }
  box.addEventListener("input", () =>
    update(name, (record) => {
      if (record.code !== known) shelve(record, record.code); // another tab wrote that
      record.code = box.value;
    }),
  );
  watch((changed) => (changed === null || changed === name) && show());
  show();
  return html("div", {}, box, warning);
}

function codeCell(id, source) {
  const listing = html("div", { class: "highlight" }, html("pre", {}, `${source}\n`));
  const cell = html("div", { class: "cell docutils container" }, html("div", { class: "cell_input docutils container" }, listing));
  return html("div", { class: "knights-live", "data-cell": id }, cell);
}

// The checks are saved as they came: the grader uses the teacher's copies in any case.
function withAnswers(key, notebook) {
  const cells = notebook.cells.map((cell, n) => {
    const own = roleOf(cell).locked ? null : load(`cell:${cellId(key, n)}`).code;
    return own === null ? cell : { ...cell, source: own.split(/(?<=\n)/) };
  });
  return { ...notebook, cells };
}

function isUnanswered(cell, noAnswer) {
  const source = sourceOf(cell).trim();
  return roleOf(cell).solution && (!source || source === noAnswer || /^\s*raise NotImplementedError\(\)$/m.test(source));
}

export function handoutView(root) {
  const [desk, list] = [part(root, "desk"), part(root, "opened")];
  let page = [];

  async function display(key) {
    const handout = storedHandout(key);
    if (!handout) return;
    await loadMarkdown();
    update(LATEST_HANDOUT, (record) => (record.code = key));
    history.replaceState(null, "", `?file=${key}`); // so that each tab keeps its own on a reload
    const keys = allNames().flatMap((name) => HANDOUT.exec(name)?.[1] ?? []);
    list.replaceChildren(...keys.map((value) => html("option", { value }, `${storedHandout(value)?.name} (${storedHandout(value)?.opened})`)));
    Object.assign(list, { value: key, hidden: keys.length < 2 });
    page.forEach((cell) => cell.cancel());
    page = [];
    desk.replaceChildren(
      ...handout.notebook.cells.map((cell, n) => {
        if (roleOf(cell).grade && cell.cell_type === "code" && !/^[^#\n]/m.test(sourceOf(cell))) return ""; // hidden tests
        if (cell.id === "language") return ""; // the page has chosen one
        if (cell.cell_type === "code") return codeCell(cellId(key, n), sourceOf(cell));
        return roleOf(cell).solution ? writtenAnswer(`cell:${cellId(key, n)}`, sourceOf(cell), noAnswerIn(handout.notebook)) : prose(sourceOf(cell));
      }),
    );
    desk.querySelectorAll("[data-cell]").forEach((cell) => liveCell(cell, page));
    part(root, "saved").textContent = "";
    part(root, "end").hidden = root.querySelector("#knights-keys").hidden = false;
  }

  async function open(file) {
    const read = await jsonIn(file, MAX_HANDOUT_BYTES);
    if (!Array.isArray(read?.cells) || !read.cells.every((cell) => cell?.source !== undefined)) {
      throw new Error(say("{file} is damaged, or is not a notebook. Nothing was opened.", { file: file.name }));
    }
    if (!read.cells.some((cell) => roleOf(cell).solution)) {
      throw new Error(say("{file} has no questions. Open the file that your teacher gave you.", { file: file.name }));
    }
    const cells = read.cells.map((cell) => (cell.cell_type === "code" ? { ...cell, outputs: [], execution_count: null } : cell));
    const key = fingerprint(JSON.stringify(cells.map(sourceOf)));
    const opened = new Date().toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    update(`cell:handout-${key}`, (record) => (record.code ??= JSON.stringify({ name: file.name, opened, notebook: { ...read, cells } })));
    await display(key);
    return sentences(say("{file} is open.", { file: file.name }), !isSaved(`cell:handout-${key}`) && say("This browser is not saving your work."));
  }

  part(root, "save").addEventListener("click", () => {
    const { name, notebook } = storedHandout(list.value);
    const filled = withAnswers(list.value, notebook);
    const [file, count] = [name.replace(/(\.ipynb.*|\.json|\.txt)?$/i, ".ipynb"), filled.cells.filter((cell) => isUnanswered(cell, noAnswerIn(notebook))).length];
    offer(file, `${JSON.stringify(filled, null, 1)}\n`, "application/x-ipynb+json");
    const reminder = count > 0 && say("Questions with no answer yet: {count}.", { count });
    part(root, "saved").textContent = sentences(say("Saved. Hand in the new {file} from your downloads.", { file }), reminder);
  });
  list.addEventListener("change", () => {
    part(root, "result").textContent = "";
    display(list.value);
  });
  whenChosen(part(root, "open"), part(root, "file"), part(root, "result"), open);
  const asked = new URLSearchParams(location.search).get("file");
  display(storedHandout(asked) ? asked : load(LATEST_HANDOUT).code);
}
