// The list of exercises with their marks, and the download of one's answers.
import { say } from "../../knights/view/web/words.js";
import { part } from "./panel.js";
import { load } from "./store.js";

export function progressView(root) {
  const items = [...root.querySelectorAll("[data-name]")];

  function show() {
    for (const item of items) {
      const { code, solved } = load(item.dataset.name);
      item.lastChild.textContent = ` ${solved ? say("✓ solved") : code === undefined ? "" : say("(begun)")}`;
    }
    const done = items.filter((item) => load(item.dataset.name).solved).length;
    part(root, "total").textContent = say("{done} of {all} solved", { done, all: items.length });
    Object.assign(root.querySelector("progress"), { max: items.length, value: done });
  }

  part(root, "download").addEventListener("click", () => {
    const answers = items.flatMap((item) => {
      const { code, solved } = load(item.dataset.name);
      const title = `# ${item.firstChild.textContent} (${solved ? say("solved") : say("not solved yet")})`;
      return code === undefined ? [] : [`${title}\n${code.trimEnd()}\n`];
    });
    const link = document.createElement("a");
    const text = answers.join("\n\n") || `# ${say("No answers yet.")}\n`;
    link.href = URL.createObjectURL(new Blob([text], { type: "text/x-python" }));
    link.download = "knights-answers.py";
    link.click();
  });
  window.addEventListener("storage", show);
  window.addEventListener("pageshow", show);
  show();
}
