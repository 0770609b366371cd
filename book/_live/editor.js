// One exercise's editor.
import { say } from "../../knights/view/web/words.js";
import { clearResult, panel, part } from "./panel.js";
import { load, save } from "./store.js";
import { indentLikePython, shift } from "./typing.js";

export function editor(root) {
  const name = root.dataset.exercise;
  const box = root.querySelector("textarea");
  const [mark, reset] = [part(root, "mark"), part(root, "reset")];
  const run = panel(root);
  let solved = false;
  let beforeReset = null;

  function show(kept = true) {
    box.rows = Math.max(6, box.value.split("\n").length + 1);
    const notes = [solved && say("✓ Solved"), !kept && say("This browser is not saving your work.")];
    mark.textContent = notes.filter(Boolean).join(" ");
    reset.textContent = beforeReset ? say("Undo reset") : say("Reset");
  }

  function restore(answer) {
    box.value = answer.code ?? box.defaultValue;
    solved = answer.solved ?? false;
    show();
  }

  function keep() {
    const untouched = box.value === box.defaultValue && !solved;
    show(save(name, untouched ? null : { code: box.value, solved }));
  }

  async function check() {
    if (await run({ kind: "exercise", name, code: box.value })) solved = true;
    keep();
  }

  indentLikePython(box);
  box.addEventListener("input", () => {
    beforeReset = null;
    keep();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    check();
  });
  part(root, "run").addEventListener("click", check);
  part(root, "indent").addEventListener("click", () => shift(box, true));
  part(root, "dedent").addEventListener("click", () => shift(box, false));
  reset.addEventListener("click", () => {
    const back = beforeReset;
    beforeReset = back ? null : { code: box.value, solved };
    restore(back ?? {});
    clearResult(root);
    keep();
  });
  window.addEventListener("storage", (event) => event.key?.endsWith(`.${name}`) && restore(load(name)));
  restore(load(name));
}
