// The list of exercises with their marks, and saving and loading all of one's work.
import { say } from "../../knights/view/web/words.js";
import { jsonIn, offer, whenChosen } from "./files.js";
import { part } from "./panel.js";
import { allNames, isSaved, load, recordFrom, update, watch } from "./store.js";
import { merge, standing } from "./versions.js";

const FORMAT = "knights-progress";
const VERSION = 1;
const MAX_BYTES = 10e6;
const MARKS = {
  solved: say("✓ solved"),
  unconfirmed: say("✓ solved at some point"),
  changed: say("✓ passed, and changed since"),
  begun: say("(begun)"),
  new: "",
};

function asPython(title, record) {
  const listed = (note, code) => `# ${title} (${note})\n${code.trimEnd()}\n`;
  const notes = { solved: say("solved"), unconfirmed: say("solved at some point") };
  const parts = record.code === null ? [] : [listed(notes[standing(record)] ?? say("not solved yet"), record.code)];
  return standing(record) === "changed" ? [...parts, listed(say("the last answer that passed"), record.passed)] : parts;
}

// Returns the records in a saved file, or throws an error that says what is wrong with it.
async function recordsIn(file) {
  const data = await jsonIn(file, MAX_BYTES);
  if (data?.format === FORMAT && data.version > VERSION) {
    throw new Error(say("{file} comes from a newer edition of this book. Nothing was loaded.", { file: file.name }));
  }
  if (data?.format !== FORMAT || data.records?.constructor !== Object) {
    throw new Error(say("{file} is damaged, or was not made by “Save my progress”. Nothing was loaded.", { file: file.name }));
  }
  return Object.entries(data.records).filter(([name]) => /^(exercise|cell|prediction):[\w-]+$/.test(name));
}

export function progressView(root) {
  const items = [...root.querySelectorAll("[data-name]")];
  const recordOf = (item) => load(`exercise:${item.dataset.name}`);

  function show() {
    for (const item of items) item.lastChild.textContent = ` ${MARKS[standing(recordOf(item))]}`;
    const done = items.filter((item) => !["new", "begun"].includes(standing(recordOf(item)))).length;
    part(root, "total").textContent = say("{done} of {all} solved", { done, all: items.length });
    Object.assign(root.querySelector("progress"), { max: items.length, value: done });
  }

  async function loadFrom(file) {
    const records = await recordsIn(file);
    for (const [name, data] of records) update(name, (record) => merge(record, recordFrom(data)));
    if (!records.every(([name]) => isSaved(name))) return say("This browser is not saving your work.");
    return say("Loaded {file}. Any code that it replaced is under “Earlier versions” in its cell.", { file: file.name });
  }

  part(root, "download").addEventListener("click", () => {
    const answers = items.flatMap((item) => asPython(item.firstChild.textContent, recordOf(item)));
    offer("knights-answers.py", answers.join("\n\n") || `# ${say("No answers yet.")}\n`, "text/x-python");
  });
  part(root, "save").addEventListener("click", () => {
    const records = Object.fromEntries(allNames().map((name) => [name, load(name)]));
    offer("knights-progress.json", JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 1), "application/json");
  });
  whenChosen(part(root, "load"), part(root, "file"), part(root, "result"), loadFrom);
  watch(show);
  show();
}
