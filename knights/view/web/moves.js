// The numbered offsets from one square, and that square's three names.
import { boardView } from "./board.js";
import { columns, controls, html, legend, menu, mount, statusLine } from "./dom.js";
import { has, neighbors, show } from "./rules.js";
import { say, sentences } from "./words.js";

export function render({ model, el }) {
  const { board, orders, letters, margin } = model.get("data");
  const status = statusLine();
  const rows = html("tbody");
  let { square } = model.get("data");
  let order = Object.keys(orders)[0];

  function redraw() {
    const [row, col] = square;
    const legal = neighbors(board, square);
    const moves = orders[order].map(([dr, dc], direction) => {
      const target = [row + dr, col + dc];
      return { direction, offset: [dr, dc], target, lands: has(legal, target) };
    });
    const mark = (move) => (move.lands ? "candidate" : "fault");
    view.update({
      knight: square,
      squares: moves.map((move) => [
        move.target,
        { mark: mark(move), text: move.direction, says: say("direction {direction}", move) },
      ]),
    });
    rows.replaceChildren(
      ...moves.map((move) => {
        const result = `${show(move.target)} ${move.lands ? "✓" : say("✗ off")}`;
        const texts = [`${move.direction}`, show(move.offset), result];
        return html("tr", {}, ...texts.map((text) => html("td", {}, text)));
      }),
    );
    status.textContent = sentences(
      say("(row, col) = {square}. (x, y) = {point}. Chess name {name}.", {
        square: show(square),
        point: show([col, board.rows - 1 - row]),
        name: `${letters[col]}${board.rows - row}`,
      }),
      say("{legal} of {all} moves stay on the board.", { legal: legal.length, all: moves.length }),
    );
  }

  function pick(picked) {
    if (!has(board.holes, picked)) square = picked;
    redraw();
  }

  function reorder(name) {
    order = name;
    redraw();
  }

  const view = boardView(board, { label: say("Pick a square"), pick, margin });
  const titles = [say("Direction"), say("Offset"), say("Lands on")].map((t) => html("th", { scope: "col" }, t));
  mount(
    el,
    "moves",
    say("The moves from a square"),
    controls(menu(say("Move order"), Object.keys(orders).map((name) => [name, name]), order, reorder)),
    columns(view.element, html("table", {}, html("thead", {}, html("tr", {}, ...titles)), rows)),
    status,
    legend({ candidate: say("on the board"), fault: say("off the board") }),
  );
  redraw();
}
