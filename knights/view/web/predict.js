// A question whose every answer has its own explanation.
import { button, controls, html, mount, statusLine } from "./dom.js";
import { say } from "./words.js";

export function render({ model, el }) {
  const { question, options, answer } = model.get("data");
  const status = statusLine();
  const buttons = options.map(([text, explanation], chosen) =>
    button(text, () => {
      buttons.forEach((other, n) => other.setAttribute("aria-pressed", n === chosen));
      status.dataset.correct = text === answer;
      status.replaceChildren(html("b", {}, text === answer ? say("Right.") : say("Not quite.")), " ", explanation);
      el.dispatchEvent(new CustomEvent("knights-predicted", { bubbles: true }));
    }),
  );
  buttons.forEach((option) => option.setAttribute("aria-pressed", "false"));
  const asked = html("p", {}, html("b", {}, say("Predict.")), " ", question);
  mount(el, "predict", say("Prediction"), asked, controls(...buttons), status);
}
