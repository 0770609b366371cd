// Move the knight by hand, with or without the accessibility numbers.
import { boardView } from "./board.js";
import { button, controls, html, legend, menu, mount, statusLine } from "./dom.js";
import { candidates, has, key, outcome, show, squaresOf } from "./rules.js";
import { say, sentences } from "./words.js";

function report(board, path) {
  const counts = { visited: path.length, size: squaresOf(board).length };
  return {
    empty: say("Choose a square to start on."),
    going: say("{visited} of {size} squares.", counts),
    stuck: say("Stuck after {visited} of {size} squares. Undo, or restart.", counts),
    open: say("Finished! An open tour of all {size} squares.", counts),
    closed: say("Finished! A closed tour of all {size} squares: one more move leads back to the start.", counts),
  }[outcome(board, path)];
}

// The looks of the unvisited squares, and those of them that are stranded.
function accessibilityOf(board, path, next) {
  const left = squaresOf(board).filter((square) => !has(path, square));
  const stranded = [];
  const looks = left.map((square) => {
    const access = candidates(board, square, path).length;
    const look = has(next, square)
      ? { text: `${access}↓`, says: say("accessibility {access}, just dropped, legal move", { access }) }
      : { text: access, says: say("accessibility {access}", { access }) };
    if (access > 0 || left.length === 1) return [square, look];
    stranded.push(square);
    return [square, { text: "0!", mark: "fault", says: say("stranded") }];
  });
  return { looks, stranded };
}

export function render({ model, el }) {
  const { counts, sizes, pieces, hopeless, knight } = model.get("data");
  const status = statusLine();
  const holder = html("div");
  const game = () => model.get("game");
  let view, drawnBoard;
  let cutting = false;
  const earlier = []; // whole games, so that Undo also takes back a hole, a piece or a size

  function put(next) {
    model.set("game", next);
    model.save_changes();
  }

  function save(board, path) {
    if (JSON.stringify({ board, path }) !== JSON.stringify(game())) earlier.push(game());
    put({ board, path });
  }

  // Python has worked this out for the knight on a board with no holes.
  function warning({ board, path }) {
    const plain = !board.holes.length && board.moves.length === 8 && knight.every((m) => has(board.moves, m));
    const starts = (plain && hopeless[key([board.rows, board.cols])]) || [];
    if (starts.length === board.rows * board.cols) return say("This board has no tour. How far can you get?");
    if (!path.length || !has(starts, path[0])) return "";
    return say("No tour of this board starts at {square}. Restart on another square.", { square: show(path[0]) });
  }

  function toggleHole(square) {
    const { board, path } = game();
    const cut = path.findIndex((visited) => key(visited) === key(square));
    const others = board.holes.filter((hole) => key(hole) !== key(square));
    const holes = has(board.holes, square) ? others : [...others, square];
    if (holes.length < board.rows * board.cols) save({ ...board, holes }, cut < 0 ? path : path.slice(0, cut));
    view.focus(square);
  }

  function pick(square) {
    if (cutting) return toggleHole(square);
    const { board, path } = game();
    const legal = path.length ? candidates(board, path.at(-1), path) : squaresOf(board);
    if (has(legal, square)) return save(board, [...path, square]);
    const picked = { square: show(square) };
    let reason = say("{square} is not one move away.", picked);
    if (has(path, square)) reason = say("{square} is already visited.", picked);
    if (has(board.holes, square)) reason = say("{square} is a hole.", picked);
    status.textContent = sentences(reason, report(board, path), warning(game()));
  }

  function redraw() {
    const { board, path } = game();
    if (JSON.stringify(board) !== drawnBoard) {
      drawnBoard = JSON.stringify(board);
      view = boardView(board, { label: say("{rows} by {cols} board", board), pick });
      holder.replaceChildren(view.element);
    }
    const next = path.length ? candidates(board, path.at(-1), path) : [];
    const squares = next.map((s) => [s, { mark: "candidate", text: "•", says: say("legal move") }]);
    const state = outcome(board, path);
    status.textContent = sentences(report(board, path), warning(game()));
    follow.forEach((update) => update(board));
    if (cutting) status.textContent = say("Pick squares to cut or mend. Press Cut holes again to play.");
    if (counts) {
      const { looks, stranded } = accessibilityOf(board, path, next);
      squares.push(...looks);
      const alarm = say("Stranded: {squares}.", { squares: stranded.map(show).join(", ") });
      status.textContent = sentences(status.textContent, stranded.length && alarm);
    }
    const lines = state === "closed" ? [["start", [path.at(-1), path[0]]]] : [];
    view.update({ path, squares, lines, numbers: !counts });
    root.dataset.outcome = state;
  }

  const undo = () => put(earlier.pop() ?? { board: game().board, path: game().path.slice(0, -1) });
  const follow = []; // keeps each menu in step with the board
  function boardMenu(label, options, valueOf, choose) {
    const element = menu(label, options, "", choose);
    follow.push((board) => (element.lastChild.value = valueOf(board)));
    return element;
  }
  const resize = (size) => {
    const [rows, cols] = size.split(",").map(Number);
    save({ ...game().board, rows, cols, holes: [] }, []);
  };
  const bar = controls(button(say("Undo"), undo), button(say("Restart"), () => save(game().board, [])));
  if (sizes.length) {
    const options = sizes.map((size) => [key(size), size.join("×")]);
    bar.append(boardMenu(say("Board"), options, (board) => key([board.rows, board.cols]), resize));
  }
  if (pieces) {
    const names = Object.keys(pieces);
    const current = (board) => names.find((name) => `${pieces[name]}` === `${board.moves}`);
    const choose = (name) => save({ ...game().board, moves: pieces[name] }, []);
    const cutter = button(say("Cut holes"), () => {
      cutting = !cutting;
      cutter.setAttribute("aria-pressed", cutting);
      redraw();
    });
    cutter.setAttribute("aria-pressed", cutting);
    bar.append(boardMenu(say("Piece"), names.map((name) => [name, name]), current, choose), cutter);
  }
  const root = mount(
    el,
    counts ? "accessibility" : "play",
    counts ? say("Play with accessibility numbers") : say("Play the knight's tour"),
    bar,
    holder,
    status,
    counts ? legend({ candidate: say("↓ a legal move, whose number has just dropped"), fault: say("! stranded") }) : "",
    html("p", { class: "kw-note kw-help" }, say("Click or tap a square. Keys: arrows to look, Enter to move, Backspace to undo.")),
  );
  holder.addEventListener("keydown", (event) => {
    if (event.key !== "Backspace") return;
    event.preventDefault();
    undo();
  });
  model.on("change:game", redraw);
  redraw();
}
