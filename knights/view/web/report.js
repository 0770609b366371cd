// The debugger's verdict. All of it is text, but for a picture that Python drew.
import { html } from "./dom.js";
import { say } from "./words.js";

const ROLES = { right: "start", faulty: "fault", unknown: "other" };

const prose = (text) => text.split("`").map((part, n) => (n % 2 ? html("code", {}, part) : part));

export function reportView({ verdict, cause, heading, parts, code, picture, printed }) {
  const blocks = parts.flatMap(([kind, texts]) =>
    kind === "item"
      ? html("ul", {}, ...texts.map((text) => html("li", {}, ...prose(text))))
      : texts.map((text) => html("p", {}, ...prose(text))),
  );
  const figure = html("div");
  figure.innerHTML = picture;
  const output = html("pre", { tabindex: 0 }, printed);
  return html(
    "div",
    { class: "kw-report", "data-role": ROLES[verdict] ?? "candidate", "data-verdict": verdict, "data-cause": cause ?? "" },
    html("p", {}, html("b", {}, heading)),
    ...blocks,
    code ? html("p", {}, html("code", {}, code)) : "",
    figure,
    printed ? html("details", {}, html("summary", {}, say("What the program printed")), output) : "",
  );
}
