// The line below a page's title, which says how cells work and can restore them all.
import { html } from "../../knights/view/web/dom.js";
import { say } from "../../knights/view/web/words.js";
import { action } from "./panel.js";
import { load, update, watch } from "./store.js";
import { resetCode, undoReset } from "./versions.js";

export function pageControls(page) {
  const cells = page.filter((cell) => cell.kind === "book");
  const edited = () => cells.filter((cell) => load(cell.name).code !== null);
  const count = html("span", { role: "status" });
  let restored = [];
  const undo = action(say("Bring my changes back"), () => {
    restored.splice(0).forEach((cell) => update(cell.name, undoReset));
    restore.focus();
  });
  const restore = action(say("Restore the page"), () => {
    if (edited().length) restored = edited();
    edited().forEach((cell) => update(cell.name, resetCode));
    for (const cell of cells) {
      cell.cancel();
      cell.showStored();
    }
  });

  function show() {
    count.textContent = edited().length ? say("Cells that you have changed: {count}.", { count: edited().length }) : "";
    undo.hidden = !restored.length;
  }

  const keys = html("span", { id: "knights-keys", class: "kl-keys" }, say("Ctrl+Enter runs a cell. Tab indents as you type, and Esc and then Tab moves on."));
  const about = html("span", {}, say("You can change and run any code on this page."), " ", keys);
  document.querySelector("article h1").after(html("div", { class: "knights-live kl-page kl-bar" }, about, restore, undo, count));
  watch(show);
  show();
}
