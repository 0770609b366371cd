// A cell's text box. It begins as a plain one, invisible over the highlighted listing, and
// becomes CodeMirror when the reader first uses it, if the site has CodeMirror.
import { html } from "../../knights/view/web/dom.js";
import { SITE } from "./site.js";
import { indentLikePython, shift } from "./typing.js";

const AS_TYPED = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", autocorrect: "off" };
let richEditor;

function loadRichEditor() {
  richEditor ??= new Promise((resolve) => {
    const failed = () => resolve((richEditor = null));
    document.head.append(html("script", { src: SITE.editor, onload: () => resolve(window.knightsEditor), onerror: failed }));
  });
  return richEditor;
}

// Tab indents only once the reader has clicked or typed here, so tabbing past changes nothing.
function watchKeys(holder, indent, run) {
  let isEditing = false;
  holder.addEventListener("pointerdown", () => (isEditing = true));
  holder.addEventListener("focusout", (event) => {
    if (!holder.contains(event.relatedTarget)) isEditing = false;
  });
  const keydown = (event) => {
    if (event.isComposing || event.key === "Shift") return;
    const isRun = event.key === "Enter" && (event.ctrlKey || event.metaKey || event.shiftKey);
    if (event.key !== "Tab") isEditing = event.key !== "Escape";
    if (!isRun && !(event.key === "Tab" && isEditing)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isRun) run();
    else indent(!event.shiftKey);
  };
  holder.addEventListener("keydown", keydown, true);
}

// `holder` holds the listing. `changed(code)` is called when the reader edits.
export function editor(holder, { label, changed, run }) {
  const listing = holder.querySelector("pre");
  const original = listing.textContent.replace(/\n$/, "");
  const attributes = { ...AS_TYPED, "aria-label": label, "aria-describedby": "knights-keys" };
  const box = html("textarea", { ...attributes, wrap: "off" }, original);
  let rich = null;
  let isHeld = false; // by a finger, the mouse or an input method

  function fit() {
    box.rows = box.value.split("\n").length + 1;
    holder.dataset.view = box.value === original && document.activeElement !== box ? "listing" : "plain";
  }

  async function upgrade() {
    const make = SITE.editor && (await loadRichEditor());
    await new Promise(setTimeout);
    if (!make || rich || isHeld) return;
    const { value: code, selectionStart: anchor, selectionEnd: head } = box;
    rich = make(holder, { code, selection: { anchor, head }, attributes, changed });
    holder.dataset.view = "rich";
    if (document.activeElement === box) rich.focus();
    box.remove();
  }

  function release() {
    isHeld = false;
    if (document.activeElement === box) upgrade();
  }

  const indent = (inwards) => (rich ? rich.indent(inwards) : shift(box, inwards));
  holder.classList.add("kl-code");
  listing.inert = true; // the box stands for it
  holder.append(box);
  indentLikePython(box);
  watchKeys(holder, indent, run);
  box.addEventListener("focus", () => {
    fit();
    upgrade();
  });
  box.addEventListener("blur", () => rich || fit());
  box.addEventListener("input", () => {
    fit();
    changed(box.value);
  });
  box.addEventListener("scroll", () => (listing.scrollLeft = box.scrollLeft));
  for (const name of ["pointerdown", "compositionstart"]) box.addEventListener(name, () => (isHeld = true));
  for (const name of ["pointerup", "pointercancel", "compositionend"]) box.addEventListener(name, release);
  fit();

  return {
    original,
    indent,
    code: () => rich?.code() ?? box.value,
    set(code) {
      if (rich) return rich.set(code);
      box.value = code;
      fit();
    },
    async mark(line) {
      if (line) await upgrade();
      rich?.mark(line);
    },
  };
}
