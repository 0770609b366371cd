// Steps through pictures that Python drew. Their text was escaped when they were made.
import { html, mount, statusLine } from "./dom.js";
import { player } from "./player.js";
import { say } from "./words.js";

export function render({ model, el }) {
  const { pages, first } = model.get("data");
  const holder = html("div");
  const status = statusLine();
  const playback = player((n) => {
    [holder.innerHTML, status.textContent] = pages[n];
  }, status);
  mount(el, "flipbook", say("Pictures to step through"), playback.element, holder, status);
  playback.load(pages.length, first);
}
