// Shows what a cell prints and displays.
import { html } from "../../knights/view/web/dom.js";

const WIDGET = "application/vnd.knights.widget+json";

export const sceneOf = (event) => event.output?.[WIDGET];

export function showOutput(place, event) {
  if (event.printed) {
    if (!place.lastChild?.matches(".kl-printed")) place.append(html("pre", { class: "kl-printed" }));
    place.lastChild.append(event.printed);
  } else if (sceneOf(event)) {
    const holder = place.appendChild(html("div", { "data-scene": sceneOf(event).kind }));
    holder.dispatchEvent(new CustomEvent("knights-scene", { detail: sceneOf(event) }));
  } else if (event.output?.["text/html"]) {
    place.appendChild(html("div")).innerHTML = event.output["text/html"];
  } else if (event.output) place.append(html("pre", {}, event.output["text/plain"] ?? ""));
}
