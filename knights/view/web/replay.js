// Replays place and undo steps that Python recorded: on the board, in the tree and over time.
import { boardView } from "./board.js";
import { columns, html, legend, mount, note, statusLine } from "./dom.js";
import { player } from "./player.js";
import { outcome, show } from "./rules.js";
import { chainTo, panel, treePanel } from "./tree.js";
import { say, sentences } from "./words.js";

export function render({ model, el }) {
  const { board, size, nodes: packed, undos, cut } = model.get("data");
  const nodes = packed.map(([row, col, parent, depth, x]) => ({ square: [row, col], parent, depth, x }));

  // `undos` has a character for each step: "1" for an undo. A frame is the state after a step.
  let placed = 0;
  let at = null;
  const frames = [...undos].map((flag) => {
    const undone = flag === "1" ? at : null;
    at = undone === null ? placed++ : nodes[at].parent;
    return { at, undone, placed, depth: at === null ? 0 : nodes[at].depth };
  });

  const deepest = Math.max(size, ...nodes.map((node) => node.depth));
  const levels = frames.map((frame, n) => `${n ? "L" : "M"}${n + 0.5} ${deepest + 0.5 - frame.depth}`);
  const tree = treePanel(say("Search tree"), nodes, size);
  const layers = ["goal", "future", "present", "dot"];
  const time = panel(say("Depth over time (dashed: a full board)"), frames.length, deepest + 1, layers);
  const view = boardView(board, { label: say("The path at this step") });
  const status = statusLine();

  function draw(n) {
    const { at, undone, placed, depth } = frames[n];
    const path = chainTo(nodes, at).map((n) => nodes[n].square);
    const gone = nodes[undone];
    view.update({
      path,
      squares: gone ? [[gone.square, { mark: "fault", text: "✕" }]] : [],
      lines: gone && depth ? [["fault", [path.at(-1), gone.square]]] : [],
    });
    tree.draw(at, placed, gone ? [undone] : []);
    time.draw({
      goal: `M0 ${deepest + 0.5 - size}H${frames.length}`,
      future: levels.join(""),
      present: levels.slice(0, n + 1).join(""),
      dot: `M${levels[n].slice(1)}h0`,
    });
    const fields = { number: n + 1, total: frames.length, square: show(gone?.square ?? path.at(-1)) };
    const full = say("The board is full!");
    status.textContent = sentences(
      gone
        ? say("{number} of {total}: undo {square}.", fields)
        : say("{number} of {total}: place {square}.", fields),
      say("Depth {depth}, placements {placed}.", { depth, placed }),
      !gone && { stuck: say("Dead end."), open: full, closed: full }[outcome(board, path)],
    );
  }

  const playback = player(draw, status);
  mount(
    el,
    "replay",
    say("Replay of a search"),
    playback.element,
    columns(view.element, html("div", {}, tree.element, time.element)),
    status,
    legend({ path: say("the path now"), fault: say("✕ just undone") }),
    cut ? note(cut) : "",
  );
  playback.load(frames.length);
}
