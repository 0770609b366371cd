// The board that every widget uses: a grid of buttons, with lines drawn across it.
import { html, svg } from "./dom.js";
import { has, inside, key } from "./rules.js";
import { say } from "./words.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const points = (squares) => squares.map(([row, col]) => `${col + 0.5},${row + 0.5}`).join(" ");

// Options: `label` names the board, `pick(square)` makes it interactive, `margin` adds rings of
// squares beyond the edge, and `axes` gives the texts of the [row, column] headings.
export function boardView(board, { label, pick, margin = 0, axes }) {
  const [down, across] = [board.rows + 2 * margin, board.cols + 2 * margin];
  const cells = new Map();
  let focused = null;

  function setFocus(cell) {
    focused?.setAttribute("tabindex", "-1");
    focused = cell;
    cell.setAttribute("tabindex", "0");
  }

  function makeCell(square) {
    const shade = (square[0] + square[1]) % 2 ? "dark" : "light";
    const kind = !inside(board, square) ? "off" : has(board.holes, square) ? "hole" : shade;
    const attributes = { class: `kw-cell kw-${kind}`, "data-square": key(square) };
    if (!pick || kind === "off") return html("div", attributes);
    const cell = html("button", {
      ...attributes,
      type: "button",
      tabindex: "-1",
      onfocus: () => setFocus(cell),
      onclick: () => pick(square),
      onkeydown(event) {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        event.stopPropagation();
        const next = [square[0] + step[0], square[1] + step[1]];
        if (inside(board, next)) cells.get(key(next)).cell.focus();
      },
    });
    if (!focused) setFocus(cell);
    return cell;
  }

  for (let row = -margin; row < board.rows + margin; row++) {
    for (let col = -margin; col < board.cols + margin; col++) {
      cells.set(key([row, col]), { square: [row, col], cell: makeCell([row, col]) });
    }
  }

  const heading = (side, length, texts) =>
    html(
      "div",
      { class: `kw-axis kw-${side}`, "aria-hidden": "true" },
      ...Array.from({ length }, (_, n) => html("span", {}, `${texts?.[n] ?? n - margin}`)),
    );
  const viewBox = `${-margin} ${-margin} ${across} ${down}`;
  const overlay = svg("svg", { class: "kw-lines", viewBox, "aria-hidden": "true" });
  const piece = html("div", { class: "kw-knight" });
  const grid = html("div", { class: "kw-grid" }, ...[...cells.values()].map((c) => c.cell));
  grid.append(overlay, piece);
  const element = html(
    "div",
    {
      class: "kw-board",
      role: pick ? "group" : "img",
      "aria-label": label,
      style: `--rows:${down};--cols:${across}`,
    },
    heading("top", across, axes?.[1]),
    heading("left", down, axes?.[0]),
    grid,
  );

  // `squares` lists [square, {mark, text, says}]: a colour role, a label, and words for a screen
  // reader. `lines` lists [role, squares to join].
  function update({ path = [], squares = [], lines = [], knight = path.at(-1), numbers = true }) {
    const looks = new Map();
    const merge = (square, look) => looks.set(key(square), { ...looks.get(key(square)), ...look });
    path.forEach((square, n) =>
      merge(square, { step: n + 1, mark: n === 0 ? "start" : numbers ? "" : "path" }),
    );
    squares.forEach(([square, look]) => merge(square, look));
    for (const [name, { square, cell }] of cells) {
      const { mark = "", text, step, says } = looks.get(name) ?? {};
      const covered = knight && name === key(knight);
      const shown = covered ? undefined : (text ?? (numbers ? step : undefined));
      const style = text === undefined ? "kw-step" : "kw-text";
      cell.dataset.mark = mark;
      cell.replaceChildren(shown === undefined ? "" : html("span", { class: style }, `${shown}`));
      if (cell.tagName === "BUTTON") {
        const [row, col] = square;
        const place = axes
          ? say("{rows} by {cols}", { rows: axes[0][row], cols: axes[1][col] })
          : say("row {row}, column {col}", { row, col });
        const words = [place, step && say("step {step}", { step }), covered && say("knight")];
        words.push(has(board.holes, square) && say("hole"), says);
        cell.setAttribute("aria-label", words.filter(Boolean).join(", "));
      }
    }
    overlay.replaceChildren(
      ...[["path", path], ...lines].map(([role, joined]) =>
        svg("polyline", { points: points(joined), "data-role": role }),
      ),
    );
    piece.hidden = !knight;
    if (knight) piece.style.translate = `${(knight[1] + margin) * 100}% ${(knight[0] + margin) * 100}%`;
  }

  return { element, update, focus: (square) => cells.get(key(square))?.cell.focus() };
}
