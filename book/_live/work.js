// Ties a cell's editor to what is stored, and has the controls for going back to other versions.
import { html } from "../../knights/view/web/dom.js";
import { say } from "../../knights/view/web/words.js";
import { editor } from "./editor.js";
import { action } from "./panel.js";
import { isSaved, load, update, watch } from "./store.js";
import { replaceCode, resetCode, shelve, standing, undoReset } from "./versions.js";

const STANDINGS = {
  solved: say("✓ Solved"),
  unconfirmed: say("Solved at some point. Press Check to confirm this code."),
  changed: say("Changed since it passed."),
};

// Returns a version's first line that the book's own code does not have.
function preview(code, original) {
  const known = new Set(original.split("\n"));
  return (code.split("\n").find((line) => !known.has(line)) ?? code).trim().slice(0, 36);
}

// `shown(code)` is called whenever the code on the screen, or its record, has changed.
export function work(holder, name, { label, isOwn, run, typed, shown }) {
  let known = load(name).code; // the stored code as this tab last saw it
  const box = editor(holder, {
    label,
    run,
    changed(code) {
      typed();
      update(name, (record) => {
        if (record.code !== known) shelve(record, record.code); // another tab wrote that
        record.code = code === box.original ? null : code;
      });
    },
  });

  const reset = action(isOwn ? say("Reset") : say("Restore"), () => {
    update(name, resetCode);
    if (reset.hidden) undo.focus();
  });
  const undo = action(isOwn ? say("Undo reset") : say("Undo restore"), () => {
    update(name, undoReset);
    reset.focus();
  });
  let offered = [];
  const versions = html("select", {
    "aria-label": say("Earlier versions"),
    autocomplete: "off",
    onchange: () => update(name, (record) => replaceCode(record, offered[versions.selectedIndex - 1])),
  });
  const indents = [["⇤", say("Indent less"), false], ["⇥", say("Indent more"), true]].map(([sign, words, inwards]) =>
    action(sign, () => box.indent(inwards), { "aria-label": words, class: "kl-indent" }),
  );
  const mark = html("b", { "data-part": "mark" });

  function show() {
    const record = load(name);
    const code = record.code ?? box.original;
    known = record.code;
    if (box.code() !== code) box.set(code);
    reset.hidden = !isOwn && record.code === null;
    undo.hidden = record.undo === null;
    offered = [...new Set([record.passed, ...record.earlier])].filter((other) => other !== null && other !== code);
    const titles = offered.map((other) => (other === record.passed ? say("The last answer that passed") : preview(other, box.original)));
    versions.replaceChildren(...[say("Earlier versions"), ...titles].map((title) => html("option", {}, title)));
    versions.hidden = offered.every((other) => other === record.undo && record.code === null);
    const notes = [STANDINGS[standing(record)], !isSaved(name) && say("This browser is not saving your work.")];
    mark.textContent = notes.filter(Boolean).join(" ");
    shown(code);
  }

  watch((changed) => (changed === null || changed === name || changed in load(name).relies) && show());
  return { box, show, controls: [reset, undo, versions, ...indents, mark] };
}
