// A program's code with its present line, and its stack of calls.
import { html } from "./dom.js";
import { say } from "./words.js";

const MAX_CALLS_SHOWN = 80;

function scrolling(name, title) {
  const box = html("div", { class: `kw-scroll kw-${name}`, tabindex: 0, role: "group", "aria-label": title });
  return [html("div", { class: `kw-panel kw-of-${name}` }, html("span", {}, title), box), box];
}

// A place is [the number of a source, a line from 1].
export function codeView(sources) {
  const [element, box] = scrolling("code", say("Code"));
  const listings = sources.map((lines) => lines.map((text, n) => html("div", { "data-line": n + 1, style: `--indent:${text.search(/\S|$/)}ch` }, text.trim())));
  const lineAt = (place) => place && listings[place[0]][place[1] - 1];
  let file = null;

  function draw(place, blamed) {
    const shown = blamed ?? place;
    if (shown && shown[0] !== file) box.replaceChildren(...listings[(file = shown[0])]);
    box.querySelectorAll("[data-mark]").forEach((line) => line.removeAttribute("data-mark"));
    lineAt(place)?.setAttribute("data-mark", "path");
    lineAt(blamed)?.setAttribute("data-mark", "fault");
    const top = lineAt(shown)?.offsetTop;
    if (top < box.scrollTop + 10 || top > box.scrollTop + box.clientHeight - 40) box.scrollTop = top - box.clientHeight / 2;
  }
  return { element, draw };
}

// `printed` lists [the step by which it had been printed, text].
export function outputView(printed) {
  const [element, box] = scrolling("output", say("Printed so far"));
  function draw(now) {
    box.textContent = printed.flatMap(([step, text]) => (step <= now ? [text] : [])).join("");
    box.scrollTop = box.scrollHeight;
  }
  return { element, draw };
}

export const callText = ([, name, given]) => (name === "<module>" ? say("the main program") : `${name}(${given})`);

// The newest call is on top, with its variables as they are now.
export function stackView(calls) {
  const [element, box] = scrolling("stack", say("Call stack, with the newest call on top"));

  function draw(chain, variables) {
    const rows = chain.slice(-MAX_CALLS_SHOWN).reverse().map((n) => html("div", {}, callText(calls[n])));
    rows[0]?.setAttribute("data-mark", "path");
    const given = calls[chain.at(-1)]?.[2];
    const isAlike = given && (variables === given || variables.startsWith(`${given}, `));
    rows[0]?.append(html("small", {}, isAlike ? variables.slice(given.length + 2) : variables));
    if (chain.length > rows.length) rows.push(html("div", {}, say("[{count} more calls]", { count: chain.length - rows.length })));
    box.replaceChildren(...rows);
  }
  return { element, draw };
}
