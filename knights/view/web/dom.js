// Building elements. Children are added as nodes or as text, never as markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(text, onclick) {
  return html("button", { type: "button", class: "kw-button", onclick }, text);
}

// `options` is a list of [value, text]. Without `autocomplete`, Back would restore an old choice.
export function menu(label, options, value, choose) {
  const select = html(
    "select",
    { "aria-label": label, autocomplete: "off", onchange: () => choose(select.value) },
    ...options.map(([value, text]) => html("option", { value }, text)),
  );
  select.value = value;
  return html("label", { class: "kw-menu" }, label, select);
}

export const controls = (...children) => html("div", { class: "kw-controls" }, ...children);
export const columns = (...children) => html("div", { class: "kw-columns" }, ...children);
export const note = (text) => html("p", { class: "kw-note" }, text);
export const statusLine = () => html("p", { class: "kw-status", role: "status" });

// `entries` maps a colour role to what it means in this widget.
export function legend(entries) {
  const items = Object.entries(entries).map(([role, text]) =>
    html("span", {}, html("i", { "data-mark": role }), text),
  );
  return html("p", { class: "kw-note kw-legend" }, ...items);
}

// JupyterLab would take the arrow keys, Enter and Space. Its other shortcuts must still work.
function shareKeys({ target, key, ctrlKey, metaKey, altKey, shiftKey }) {
  const isOurs = /^(Arrow|Enter$|Backspace$|Home$|End$| $)/.test(key) && !(ctrlKey || metaKey || altKey || shiftKey);
  target.closest?.(".knights-widget")?.toggleAttribute("data-lm-suppress-shortcuts", isOurs);
}

export function mount(el, kind, label, ...children) {
  const attributes = {
    class: "knights-widget",
    "data-kind": kind,
    role: "group",
    "aria-label": label,
  };
  const root = html("div", attributes, ...children);
  window.addEventListener("keydown", (window.knightsKeys ??= shareKeys), true);
  el.replaceChildren(root);
  return root;
}
