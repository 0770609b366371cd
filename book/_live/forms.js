// The forms that judge a pasted tour and solve a board.
import { LATE, clearResult, part, runner, showAnswer, valuesOf } from "./panel.js";
import { warmUp } from "./python.js";

export function liveForm(form) {
  const result = part(form, "result");
  const run = runner(part(form, "run"), LATE);
  result.before(run.element);
  form.addEventListener("input", () => warmUp("form"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const request = { form: form.dataset.live, values: valuesOf(form) };
    if (run.isRunning(request)) return;
    run.cancel();
    clearResult(result);
    run.start(request, () => {}, (answer) => {
      showAnswer(result, answer);
      result.dataset.passed = answer.ok;
    });
  });
}
