// Replays the walks that Python recorded for each start and tie-break.
import { boardView } from "./board.js";
import { columns, controls, html, legend, menu, mount, note, statusLine } from "./dom.js";
import { player } from "./player.js";
import { candidates, has, key, outcome, show, squaresOf, unpack } from "./rules.js";
import { say, sentences } from "./words.js";

export function render({ model, el }) {
  const { board, walks } = model.get("data");
  const starts = squaresOf(board);
  const status = statusLine();
  const tally = note("");
  let { start, rule } = model.get("data");
  let walk;

  function draw(n) {
    const path = walk.slice(0, n + 1);
    const options = candidates(board, walk[n], path);
    const access = (square) => candidates(board, square, path).length;
    const lowest = Math.min(...options.map(access));
    const tied = options.filter((square) => access(square) === lowest);
    const squares = options.map((square) => [
      square,
      has(tied, square)
        ? { text: `${lowest}${tied.length > 1 ? "=" : ""}`, mark: "other" }
        : { text: access(square), mark: "candidate" },
    ]);
    const state = outcome(board, path);
    if (state === "stuck") {
      const left = starts.filter((square) => !has(path, square));
      squares.push(...left.map((square) => [square, { mark: "fault", text: "✕" }]));
    }
    const lines = state === "going" ? [["other", [walk[n], walk[n + 1]]]] : [];
    view.update({ path, squares, lines, numbers: false });
    const fields = { step: n + 1, size: starts.length, tied: tied.length, lowest };
    const choice =
      tied.length > 1
        ? say("Step {step} of {size}: {tied} candidates tie on {lowest}.", fields)
        : say("Step {step} of {size}: the lowest accessibility is {lowest}.", fields);
    const endings = {
      stuck: say("Step {step} of {size}: stuck.", fields),
      open: say("Step {step} of {size}: an open tour.", fields),
      closed: say("Step {step} of {size}: a closed tour.", fields),
    };
    status.textContent =
      endings[state] ?? sentences(choice, say("The knight goes to {square}.", { square: show(walk[n + 1]) }));
  }

  function load(newStart, newRule) {
    if (has(board.holes, newStart)) return;
    [start, rule] = [newStart, newRule];
    walk = unpack(board, start, walks[rule][key(start)]);
    const squares = starts.map((square) => {
      const length = walks[rule][key(square)].length + 1;
      const failed = { mark: "fault", text: length, says: say("stuck after {length}", { length }) };
      return [square, length < starts.length ? failed : { mark: "start", text: "✓", says: say("finishes") }];
    });
    map.update({ squares, knight: start });
    const finished = squares.filter(([, look]) => look.mark === "start").length;
    tally.textContent = say("{finished} of {size} starts finish. Pick one.", { finished, size: starts.length });
    playback.load(walk.length);
  }

  const view = boardView(board, { label: say("The walk at this step") });
  const map = boardView(board, { label: say("Map of starts"), pick: (square) => load(square, rule) });
  const playback = player(draw, status);
  const rules = Object.keys(walks).map((name) => [name, name]);
  mount(
    el,
    "warnsdorff",
    say("Warnsdorff's rule, step by step"),
    controls(menu(say("Tie-break"), rules, rule, (name) => load(start, name))),
    columns(
      html("div", {}, tally, map.element),
      html("div", {}, note(say("The walk, with each candidate's accessibility.")), view.element),
    ),
    playback.element,
    status,
    legend({ candidate: say("candidate"), other: say("lowest (= in a tie)"), fault: say("stuck, or left out") }),
  );
  load(start, rule);
}
