// One cell that can be run: the book's own code, an exercise, or a scratch cell.
import { html } from "../../knights/view/web/dom.js";
import { say } from "../../knights/view/web/words.js";
import { sceneOf, showOutput } from "./outputs.js";
import { LATE, action, clearResult, runner, showAnswer } from "./panel.js";
import { warmUp } from "./python.js";
import { update } from "./store.js";
import { judge } from "./versions.js";
import { work } from "./work.js";

const isChanged = (cell) => cell.source !== cell.original;

// Says whether the reader's changes to earlier cells had any part in a run.
function done(used, cells) {
  const changed = cells.slice(0, -1).filter((cell) => cell.kind === "book" && isChanged(cell));
  if (!changed.length) return say("Done.");
  if (changed.some((cell) => used.includes(cell.id))) return say("Done, with your changes to earlier cells.");
  return say("Done. It used no values from the earlier cells that you changed.");
}

// `page` is the list of the page's cells, which this one joins.
export function liveCell(root, page) {
  const checked = root.dataset.exercise ?? "";
  const kind = checked ? "exercise" : "scratch" in root.dataset ? "scratch" : "book";
  const id = root.dataset.cell ?? checked;
  const name = checked ? `exercise:${checked}` : `cell:${id}`;
  const earlier = [...page];
  const stored = root.querySelector(".cell_output");
  const result = html("div", { class: "cell_output kl-result", ...(checked && { role: "status" }) });
  const runButton = action(checked ? say("Check") : say("Run"), () => run(), { "data-part": "run" });
  const runs = runner(runButton, checked && LATE);
  const watchButton = "watch" in root.dataset ? action(say("Watch"), () => run({ watch: true })) : "";
  const outdated = html("span", { class: "kl-note" });
  let producer = null; // the code whose result is shown, if that is not the stored output
  let nextSettings = null;

  const { box, show, controls } = work(root.querySelector(".cell_input .highlight"), name, {
    label: checked ? say("Your code for {name}", { name: checked }) : say("Code of cell {number}", { number: page.length + 1 }),
    isOwn: kind !== "book",
    run: () => run(),
    typed: () => warmUp(checked ? "exercise" : "cell"),
    shown(code) {
      if (code === box.original && producer !== null && producer !== code) {
        runs.cancel();
        showStored();
      }
      noteIfOutdated();
    },
  });

  function showStored() {
    producer = null;
    clearResult(result);
    runs.tell("");
    if (stored) stored.hidden = false;
  }

  function noteIfOutdated() {
    const output = producer === null ? stored : result;
    const isOutdated = (producer ?? box.original) !== box.code() && Boolean(output?.hasChildNodes());
    outdated.textContent = isOutdated ? say("The result below is from before your change.") : "";
  }

  function describe() {
    const code = box.code();
    const game = (producer ?? box.original) === code && (producer === null ? stored : result)?.querySelector("[data-scene]")?.scene?.game;
    return { id, kind, checked, source: code, original: box.original, game: game || null };
  }

  const request = (more) => ({ cells: [...earlier.map((cell) => cell.describe()), { ...describe(), game: null }], ...more });

  function explain(answer, cells) {
    const culprit = earlier.find((cell) => cell.id === answer.cell);
    if (culprit) {
      const goThere = action(say("Go to that cell"), culprit.reveal);
      result.append(html("p", {}, say("This needs an earlier cell, which failed."), " ", goThere));
    }
    showAnswer(result, answer);
    // A cell that was edited during the run no longer has the same lines.
    [...earlier, self].forEach((cell, n) => cell.mark(cell.describe().source === cells[n].source && answer.marks?.[cell.id]));
  }

  function run(how = {}) {
    const asked = request(how);
    const isCheck = Boolean(checked) && !how.watch;
    const { source } = asked.cells.at(-1);
    if (runs.isRunning(asked)) return;
    runs.cancel();
    clearResult(result);
    producer = source;
    result.role = isCheck ? "status" : null; // a whole stepper is too much to read aloud
    if (stored) stored.hidden = true;
    noteIfOutdated();
    runs.start(asked, (event) => showOutput(result, event), (answer) => {
      explain(answer, asked.cells);
      if (isCheck) result.dataset.passed = answer.ok;
      else if (!answer.message) runs.tell(answer.ok ? done(answer.used, asked.cells) : say("It failed."));
      if (isCheck && !answer.message && (answer.cell ?? id) === id) {
        const used = earlier.map((cell, n) => [cell.name, asked.cells[n]]).filter(([, cell]) => answer.used?.includes(cell.id));
        const relies = Object.fromEntries(used.map(([key, cell]) => [key, isChanged(cell) ? cell.source : null]));
        update(name, (record) => judge(record, source, answer.ok, relies));
      }
      noteIfOutdated();
    });
  }

  // An experiment's controls run its cell again. Of the changes made meanwhile, the last counts.
  function adjust(change) {
    nextSettings = runs.isBusy() ? change : null;
    if (nextSettings) return;
    const asked = request({ settings: change.settings });
    const hear = (event) => sceneOf(event)?.kind === "experiment" && !nextSettings && change.show(sceneOf(event));
    runs.start(asked, hear, (answer) => {
      const pending = answer.ok && nextSettings;
      nextSettings = null;
      if (pending) adjust(pending);
      else if (!answer.ok) runs.tell(answer.message ?? answer.error);
    });
  }

  function reveal() {
    for (let fold = root.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    root.querySelector("details")?.setAttribute("open", "");
    root.scrollIntoView({ block: "center" });
    runButton.focus({ preventScroll: true });
  }

  const input = root.querySelector(".cell > details, .cell > .cell_input");
  input.after(html("div", { class: "kl-bar" }, runButton, watchButton, ...controls, outdated), runs.element, result);
  root.addEventListener("knights-settings", (event) => adjust(event.detail));
  const self = { id, name, kind, describe, reveal, mark: box.mark, showStored, cancel: runs.cancel };
  page.push(self);
  show();
}
