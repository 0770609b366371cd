// Steps through a recorded run: its code, call stack, board and tree together.
import { boardView } from "./board.js";
import { button, columns, controls, html, legend, mount, note, statusLine } from "./dom.js";
import { callText, codeView, outputView, stackView } from "./frames.js";
import { player } from "./player.js";
import { reportView } from "./report.js";
import { show } from "./rules.js";
import { chainTo, labelledTree, laidOut, treePanel } from "./tree.js";
import { say, sentences } from "./words.js";

const MAX_SIDE = 32;
const MAX_LABELLED = 48; // calls

// The board and the search tree. `draw` returns what a step did to the board, in words.
function searchView({ board, origin, first, nodes: packed, states, gaps, fault }) {
  const nodes = laidOut(packed.map((node) => node[2]));
  const beyond = packed.map(([row, col]) => Math.max(-row, -col, row - board.rows + 1, col - board.cols + 1));
  const margin = Math.min(2, Math.max(0, ...beyond));
  const axes = [board.rows, board.cols].map((side, axis) =>
    Array.from({ length: side + 2 * margin }, (_, n) => n - margin + origin[axis]),
  );
  const isDrawn = Math.max(board.rows, board.cols) <= MAX_SIDE;
  const view = isDrawn && boardView(board, { label: say("The path at this step"), margin, axes });
  const tree = treePanel(say("Search tree"), nodes);
  const illegal = packed.flatMap((node, n) => (node[3] ? [n] : []));
  let most = -1;
  const reached = states.map(([node]) => (most = Math.max(most, node ?? -1)) + 1);
  const name = ([row, col]) => show([row + origin[0], col + origin[1]]);

  function draw(state, isFault, isNew) {
    const [at, stale, cleared] = states[state];
    const isBackedUp = isFault && fault.path.length > 0;
    const chain = chainTo(nodes, at).slice(0, isBackedUp ? fault.path.length : undefined);
    const path = isBackedUp ? fault.path : chain.map((n) => packed[n].slice(0, 2));
    const squares = [
      ...path.map((square, n) => [square, { step: n + first }]),
      ...stale.map((square) => [square, { mark: "other", text: "●" }]),
      ...(cleared ? [[cleared, { text: "✕" }]] : []),
    ];
    const lines = chain.flatMap((n, k) => (packed[n][3] && k ? [["fault", [path[k - 1], path[k]]]] : []));
    lines.forEach(([, [, square]]) => squares.push([square, { mark: "fault" }]));
    if (isFault) {
      squares.push(...fault.missed.map((square) => [square, { mark: "candidate", text: "?" }]));
      squares.push(...fault.counts.map(([square, count]) => [square, { text: count }]));
      if (fault.wrong) squares.push([fault.wrong, { mark: "fault" }]);
    }
    const knight = isFault && fault.counts.length ? path.at(-2) : path.at(-1);
    if (view) view.update({ path, squares, lines, knight });
    tree.draw(chain.at(-1) ?? null, reached[state], illegal.filter((n) => n < reached[state]));
    if (!isNew || !state || isBackedUp) return "";
    const fields = { square: name(cleared ?? path.at(-1)), step: path.length - 1 + first };
    return sentences(
      gaps.includes(state) && say("Many placements are left out here."),
      cleared ? say("Undo {square}.", fields) : say("Place step {step} on {square}.", fields),
      !cleared && packed[at][3] && say("That breaks a rule."),
    );
  }

  const meanings = {
    start: say("the start"),
    ...((illegal.length || fault?.wrong) && { fault: say("against the rules") }),
    ...(fault?.missed.length && { candidate: fault.counts.length ? say("the fewest onward moves") : say("? missed") }),
    ...(states.some(([, stale]) => stale.length) && { other: say("● still marked, but not on the path") }),
  };
  return { beside: view ? [view.element, legend(meanings), note(say("The numbers are the steps of the path now. ✕ was just undone."))] : [], tree: nodes.at(-1).x > 0 && tree.element, draw };
}

// With no board, the tree is that of the calls.
function callsView({ calls, steps }) {
  const nodes = laidOut(calls.map(([parent]) => parent));
  const returns = new Map(steps.flatMap((step, n) => (step[4] === null ? [] : [[step[2], n]])));
  const short = (text, room) => (text.length > room ? `${text.slice(0, room - 1)}…` : text);
  const labels = calls.map(([, name, given]) => short(`${name}(${given.replace(/(^|, )[^\s=,]+=/g, "$1")})`, 22));
  const isSmall = calls.length <= MAX_LABELLED;
  const tree = isSmall ? labelledTree(say("Tree of calls"), nodes, labels) : treePanel(say("Tree of calls"), nodes);
  let most = -1;
  const reached = steps.map((step) => (most = Math.max(most, step[2] ?? -1)) + 1);
  const answer = (now) => (call) => (returns.get(call) <= now ? short(`→ ${steps[returns.get(call)][4]}`, labels[call].length + 2) : "");
  return { tree: tree.element, draw: (now) => tree.draw(steps[now][2], reached[now], isSmall ? answer(now) : []) };
}

function replayView(replay, verdict) {
  const { sources, calls, texts, steps, fault } = replay;
  const search = replay.board && searchView(replay);
  const tree = search || (calls.length > 0 && callsView(replay));
  const code = sources.some((lines) => lines.length) && codeView(sources);
  const stack = calls.length > 0 && stackView(calls);
  const output = replay.printed?.length > 0 && !verdict && outputView(replay.printed);
  const parents = calls.map(([parent]) => ({ parent }));
  const status = statusLine();
  const changes = (n) => n > 0 && steps[n][1] !== steps[n - 1][1];

  function whatRuns([place, , call, , returned], before) {
    if (returned !== null) {
      if (calls[call][1] === "<module>") return say("The program ends.");
      return say("{call} returns {value}.", { call: callText(calls[call]), value: returned });
    }
    if (call !== null && call > (before?.[2] ?? -1) && calls[call][1] !== "<module>") {
      return say("{call} is called.", { call: callText(calls[call]) });
    }
    return place ? say("Line {line} is next.", { line: place[1] }) : "";
  }

  function draw(n) {
    const [place, state, call, text] = steps[n];
    const isFault = n === fault?.step;
    const moved = search ? search.draw(state, isFault, changes(n) || (n === 0 && state > 0)) : tree && tree.draw(n);
    if (code) code.draw(place, isFault && verdict !== "right" ? fault.line : null);
    if (stack) stack.draw(chainTo(parents, call), texts[text]);
    if (output) output.draw(n);
    const position = say("{number} of {total}.", { number: n + 1, total: steps.length });
    const isBlamed = isFault && verdict === "faulty";
    const happening = (search && moved) || (isFault && replay.error && say("It stops with {error}.", { error: replay.error.replace(/\.$/, "") })) || (!isBlamed && whatRuns(steps[n], steps[n - 1]));
    status.textContent = sentences(position, happening, isBlamed && say("This is the fault."));
  }

  const playback = player(draw, status);
  const seek = (direction) => () => {
    let n = playback.now() + direction;
    while (n > 0 && n < steps.length - 1 && !changes(n)) n += direction;
    playback.jump(n);
  };
  const jumps = [button(say("Go to the start"), () => playback.jump(0))];
  if (search && stack) jumps.push(button(say("Previous move"), seek(-1)), button(say("Next move"), seek(1)));
  if (fault) {
    const words = verdict === "faulty" || replay.error ? say("Go to the fault") : verdict === "right" ? say("Go to the tour") : say("Go to that moment");
    jumps.push(button(words, () => playback.jump(fault.step)));
  }
  const pair = (...parts) => columns(...parts.filter(Boolean));
  const rows = search
    ? [pair(search.beside.length && html("div", {}, ...search.beside), code ? code.element : tree.tree), code && pair(tree.tree, stack.element)]
    : [pair(code.element, stack.element), pair(tree.tree, output.element)];
  const cut = replay.isCut && note(say("The run is longer than this replay."));
  return {
    parts: [playback.element, controls(...jumps), status, ...rows, cut].filter(Boolean),
    start: () => playback.load(steps.length, (verdict && fault?.step) || 0),
  };
}

export function render({ model, el }) {
  const { report, replay } = model.get("data");
  const view = replay?.steps.length > 0 && replayView(replay, report?.verdict);
  mount(el, "stepper", say("A run, step by step"), report ? reportView(report) : "", ...(view ? view.parts : []));
  if (view) {
    view.start();
    requestAnimationFrame(view.start); // only an element that is laid out can be scrolled
  }
}
