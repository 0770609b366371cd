// A map of boards. For each board and start it shows the tour or the obstacle that Python found.
import { boardView } from "./board.js";
import { columns, controls, html, legend, menu, mount, note, statusLine } from "./dom.js";
import { key, show, squaresOf, unpack } from "./rules.js";
import { say, sentences } from "./words.js";

export function render({ model, el }) {
  const { largest, answers, obstacles, moves } = model.get("data");
  const sides = Array.from({ length: largest }, (_, n) => n + 1);
  const chart = { rows: largest, cols: largest, holes: [] };
  const isTour = (answer) => typeof answer === "string";
  const status = statusLine();
  const holder = html("div");
  const meaning = note("");
  let closed = false;
  let board, view, start;

  function redraw() {
    const entry = answers[`${board.rows},${board.cols}`];
    const answer = closed ? entry.closed : entry.open[start[0] * board.cols + start[1]];
    const fields = { rows: board.rows, cols: board.cols, start: show(start) };
    if (isTour(answer)) {
      const stored = unpack(board, closed ? [0, 0] : start, answer);
      const cut = stored.findIndex((square) => key(square) === key(start));
      const path = [...stored.slice(cut), ...stored.slice(0, cut)];
      view.update({ path, knight: start, lines: closed ? [["start", [path.at(-1), start]]] : [] });
      meaning.textContent = "";
      status.textContent = closed
        ? say("{rows}×{cols} from {start}: a closed tour, which serves every start.", fields)
        : say("{rows}×{cols} from {start}: a tour.", fields);
    } else {
      const [reason, marksMean, marks] = obstacles[answer];
      const squares = marks.map(([square, [mark, text]]) => [square, { mark, text }]);
      view.update({ squares, knight: start });
      meaning.textContent = marksMean;
      const verdict = closed
        ? say("{rows}×{cols}: no closed tour, from {start} or any other start.", fields)
        : say("{rows}×{cols} from {start}: no tour.", fields);
      status.textContent = sentences(verdict, reason);
    }
    const squares = squaresOf(chart).map(([r, c]) => {
      const { open, closed: loop } = answers[`${r + 1},${c + 1}`];
      const works = (closed ? [loop] : open).map(isTour);
      if (works.every(Boolean)) return [[r, c], { mark: "start", text: "✓", says: say("every start") }];
      if (works.some(Boolean)) return [[r, c], { mark: "candidate", text: "~", says: say("some starts") }];
      return [[r, c], { mark: "fault", text: "✕", says: say("no tour") }];
    });
    map.update({ squares, knight: [board.rows - 1, board.cols - 1] });
  }

  function pickStart(square) {
    start = square;
    redraw();
  }

  function pickBoard([r, c], from = [0, 0]) {
    board = { rows: r + 1, cols: c + 1, moves, holes: [] };
    view = boardView(board, { label: say("Pick a start"), pick: pickStart });
    holder.replaceChildren(view.element);
    pickStart(from);
  }

  function pickKind(kind) {
    closed = kind === "closed";
    redraw();
  }

  const map = boardView(chart, { label: say("Map of boards"), pick: pickBoard, axes: [sides, sides] });
  const mapKey = legend({ start: say("✓ from every start"), candidate: say("~ from some"), fault: say("✕ from none") });
  mount(
    el,
    "atlas",
    say("Which boards have a tour"),
    controls(menu(say("Tour"), [["any", say("open or closed")], ["closed", say("closed")]], "any", pickKind)),
    columns(
      html("div", {}, note(say("Pick a board: rows down, columns across.")), map.element, mapKey),
      html("div", {}, note(say("Pick a start.")), holder, meaning),
    ),
    status,
  );
  pickBoard([4, 4], [0, 1]);
}
