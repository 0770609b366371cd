// The forms that judge a pasted tour and solve a board.
import { clearResult, part, runner, showAnswer } from "./panel.js";
import { warmUp } from "./python.js";

export function liveForm(form) {
  const result = part(form, "result");
  const run = runner(part(form, "run"), true);
  result.before(run.element);
  form.addEventListener("input", () => warmUp("form"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = [...form.querySelectorAll("[name]")].map((field) => [
      field.name,
      field.type === "checkbox" && !field.checked ? "" : field.value,
    ]);
    const request = { form: form.dataset.live, values: Object.fromEntries(fields) };
    if (run.isRunning(request)) return;
    run.cancel();
    clearResult(result);
    run.start(request, () => {}, (answer) => {
      showAnswer(result, answer);
      result.dataset.passed = answer.ok;
    });
  });
}
