// The form that debugs a pasted program. The program is kept, like the code of a cell.
import { say } from "../../knights/view/web/words.js";
import { showOutput } from "./outputs.js";
import { clearResult, part, runner, showAnswer, valuesOf } from "./panel.js";
import { warmUp } from "./python.js";
import { work } from "./work.js";

const TOO_LONG = say("I can't tell. The program was stopped in the middle of one long step, such as a huge calculation. Take that out, and try again.");

export function debugForm(form) {
  const result = part(form, "result");
  const runs = runner(part(form, "run"), TOO_LONG);
  const { box, show, controls } = work(form.querySelector(".highlight"), "cell:your-program", {
    label: say("Your program"),
    isOwn: true,
    run: () => form.requestSubmit(),
    typed: () => warmUp("debug"),
    shown() {},
  });
  form.querySelector(".kl-code textarea").placeholder = say("Paste your whole program here, just as it is.");
  part(form, "run").after(...controls);
  result.before(runs.element);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const request = { form: "debug", values: { ...valuesOf(form), program: box.code() } };
    if (runs.isRunning(request)) return;
    runs.cancel();
    clearResult(result);
    runs.start(request, () => {}, (answer) => {
      showOutput(result, answer);
      showAnswer(result, answer);
      runs.tell(result.querySelector(".kw-report b")?.textContent ?? "");
      box.mark(box.code() === request.values.program && answer.line);
    });
  });
  show();
}
