// Blocks being joined, one swap of two edges at a time.
import { boardView } from "./board.js";
import { legend, mount, statusLine } from "./dom.js";
import { player } from "./player.js";
import { say, sentences } from "./words.js";

export function render({ model, el }) {
  const { board, inside, swaps } = model.get("data");
  const view = boardView(board, { label: say("The blocks' cycles") });
  const status = statusLine();

  // An odd frame points at the two edges to drop, and the next shows the two that replace them.
  function draw(frame) {
    const done = Math.floor(frame / 2);
    const next = frame % 2 ? swaps[done] : null;
    const lines = inside.map((edge) => ["path", edge]);
    swaps.forEach(({ added, dropped }, n) => {
      const role = n < done ? "start" : swaps[n] === next ? "fault" : "path";
      lines.push(...(n < done ? added : dropped).map((edge) => [role, edge]));
    });
    const corners = next?.dropped ?? swaps[done - 1]?.added ?? [];
    const mark = next ? "fault" : "start";
    view.update({ lines, squares: corners.flat().map((square) => [square, { mark }]) });
    const cycles = swaps.length + 1 - done;
    status.textContent =
      cycles === 1
        ? say("One cycle: a closed tour of the whole board.")
        : sentences(
            say("{cycles} cycles.", { cycles }),
            next && say("Drop these two edges, and join their ends across the gap."),
          );
  }

  const playback = player(draw, status);
  const key = legend({ fault: say("about to be dropped"), start: say("added") });
  mount(el, "joining", say("Joining blocks"), playback.element, view.element, status, key);
  playback.load(2 * swaps.length + 1);
}
