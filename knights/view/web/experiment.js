// An experiment's controls and its picture. The page that holds it runs Python for each change.
import { controls, html, menu, mount } from "./dom.js";
import { say } from "./words.js";

export function render({ model, el }) {
  const data = model.get("data");
  const settings = Object.fromEntries(data.controls.map(({ name, at }) => [name, at]));
  const holder = html("div");
  holder.innerHTML = data.html; // its text was escaped when it was made

  function change(name, at) {
    settings[name] = Number(at);
    holder.style.opacity = 0.4; // until it shows these settings
    const show = (scene) => {
      holder.innerHTML = scene.data.html;
      holder.style.opacity = "";
    };
    const detail = { settings: { ...settings }, show };
    el.dispatchEvent(new CustomEvent("knights-settings", { bubbles: true, detail }));
  }

  function control({ name, label, at, options, low, count }) {
    if (options) return menu(label, options.map((text, n) => [n, text]), at, (n) => change(name, n));
    const shown = html("span", { "aria-hidden": "true" }, `${low + at}`);
    const slider = html("input", {
      type: "range",
      autocomplete: "off",
      "aria-label": label,
      min: low,
      max: low + count - 1,
      value: low + at,
      oninput: () => (shown.textContent = slider.value),
      onchange: () => change(name, slider.value - low),
    });
    return html("label", { class: "kw-menu" }, label, slider, shown);
  }

  const live = el.closest("[data-cell]");
  mount(el, "experiment", say("An experiment"), live ? controls(...data.controls.map(control)) : "", holder);
}
