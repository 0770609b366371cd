// Euler's repair by hand: extend the path, or pick a pivot and reverse the tail after it.
import { boardView } from "./board.js";
import { button, controls, legend, mount, statusLine } from "./dom.js";
import { has, key, neighbors, outcome, show, squaresOf } from "./rules.js";
import { say } from "./words.js";

export function render({ model, el }) {
  const { board } = model.get("game");
  const size = squaresOf(board).length;
  const status = statusLine();
  const earlier = () => model.get("game").earlier ?? []; // in the model, so that it outlives a reload

  function save(path, before) {
    model.set("game", { board, path, earlier: before });
    model.save_changes();
  }

  const options = (path) => neighbors(board, path.at(-1)).filter((s) => !has(path.slice(-2), s));

  function pick(square) {
    const { path } = model.get("game");
    if (!has(options(path), square)) {
      status.textContent = say("{square} is neither a pivot nor a candidate. Pick a marked square.", {
        square: show(square),
      });
      return;
    }
    const cut = path.findIndex((other) => key(other) === key(square)) + 1;
    save(cut ? [...path.slice(0, cut), ...path.slice(cut).reverse()] : [...path, square], [...earlier(), path]);
  }

  function redraw() {
    const { path } = model.get("game");
    const left = squaresOf(board).filter((square) => !has(path, square));
    const state = outcome(board, path);
    const squares = [
      ...left.map((square) => [square, { mark: "fault", text: "✕", says: say("unvisited") }]),
      ...options(path).map((square) => [
        square,
        has(path, square)
          ? { mark: "other", says: say("pivot") }
          : { mark: "candidate", text: "•", says: say("legal move") },
      ]),
    ];
    view.update({ path, squares, lines: state === "closed" ? [["start", [path.at(-1), path[0]]]] : [] });
    const counts = { visited: path.length, size };
    status.textContent = {
      going: say("{visited} of {size} squares. There is a candidate: take it.", counts),
      stuck: say("Stuck at {visited} of {size} squares. Pick a pivot.", counts),
      open: say("An open tour. Pick pivots until the end is a move from the start."),
      closed: say("A closed tour!"),
    }[state];
  }

  const view = boardView(board, { label: say("Pick a pivot"), pick });
  mount(
    el,
    "reversal",
    say("Reversing tails by hand"),
    controls(
      button(say("Undo"), () => earlier().length && save(earlier().at(-1), earlier().slice(0, -1))),
      button(say("Restart"), () => earlier().length && save(earlier()[0], [])),
    ),
    view.element,
    status,
    legend({ other: say("pivot"), candidate: say("• candidate"), fault: say("✕ unvisited") }),
  );
  model.on("change:game", redraw);
  redraw();
}
