// What cells and forms share: a line that shows progress and can stop the run, and the result.
import { html } from "../../knights/view/web/dom.js";
import { say } from "../../knights/view/web/words.js";
import { ask, stopAll } from "./python.js";

const SECONDS = 14; // for a check or a form, from the moment that its own work begins

export const part = (root, name) => root.querySelector(`[data-part=${name}]`);
export const action = (text, onclick, attributes = {}) => html("button", { type: "button", onclick, ...attributes }, text);

export const LATE = say("Stopped after {seconds} seconds. It is slow, or a loop never ends.", { seconds: SECONDS });

export function valuesOf(form) {
  const valueOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);
  return Object.fromEntries([...form.querySelectorAll("[name]")].map((field) => [field.name, valueOf(field)]));
}

// With `late`, a run's time is limited, and that is said when it is up. Any other run goes on
// until the reader stops it.
export function runner(runButton, late) {
  const stage = html("span", { "aria-live": "polite" });
  const detail = html("span", { "aria-hidden": "true" });
  const halt = action(say("Stop"), () => {
    stopAll();
    runButton.focus({ preventScroll: true });
  });
  // The line keeps its place once shown, so that a second click on Stop lands on nothing.
  const element = html("p", { class: "kl-progress" }, halt, stage, detail);
  let current = null;
  halt.hidden = true;

  function start(request, listen, finish) {
    const run = { request: JSON.stringify(request), began: Date.now(), report: "" };
    const tick = () => {
      const seconds = Math.floor((Date.now() - run.began) / 1000);
      detail.textContent = [seconds > 1 && say("{seconds} s", { seconds }), run.report].filter(Boolean).join(" · ");
    };
    const clock = setInterval(tick, 250);
    function hear(event) {
      if (event.stage && stage.textContent !== event.stage) stage.textContent = event.stage;
      else if ("progress" in event) run.report = event.progress;
      else if (event.starting) {
        const { number, total } = event.starting;
        const earlier = say("Running earlier cell {number} of {count}…", { number, count: total - 1 });
        stage.textContent = number < total ? earlier : say("Running…");
        if (late && number === total) run.limit = setTimeout(() => run.withdraw(late), SECONDS * 1000);
      }
      listen(event);
    }
    current = run;
    halt.hidden = false;
    element.dataset.used = "";
    run.withdraw = ask(request, hear, (answer) => {
      clearInterval(clock);
      clearTimeout(run.limit);
      if (document.activeElement === halt) runButton.focus({ preventScroll: true });
      current = null;
      halt.hidden = true;
      stage.textContent = detail.textContent = "";
      finish(answer);
    });
  }

  return {
    element,
    start,
    isBusy: () => current !== null,
    isRunning: (request) => current?.request === JSON.stringify(request),
    cancel: () => current?.withdraw(say("Stopped.")),
    tell: (text) => (stage.textContent = text),
  };
}

export function clearResult(result) {
  result.replaceChildren();
  ["state", "passed"].forEach((name) => delete result.dataset[name]);
}

// Python escaped all text in `answer.html`.
export function showAnswer(result, answer) {
  if (answer.html) result.insertAdjacentHTML("beforeend", answer.html);
  if (answer.error) result.append(html("pre", { class: "kl-error" }, answer.error));
  if (answer.message) result.append(html("p", {}, answer.message));
  result.dataset.state = answer.ok ? "ok" : "error";
}
