// Makes the plain text box indent like a Python editor.
const INDENT = "    ";

// execCommand is the only way to edit that keeps the browser's own undo.
function replaceText(box, from, to, text) {
  box.focus();
  box.setSelectionRange(from, to);
  if (!document.execCommand(text ? "insertText" : "delete", false, text)) {
    box.setRangeText(text, from, to, "end");
    box.dispatchEvent(new Event("input"));
  }
}

const lineStart = (box) => box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
const beforeCaret = (box) => box.value.slice(lineStart(box), box.selectionStart);

// Indents or dedents every line that the selection touches.
export function shift(box, inwards) {
  const { value, selectionStart: start, selectionEnd: end } = box;
  const from = lineStart(box);
  const lineEnd = value.indexOf("\n", end > start ? end - 1 : end);
  const old = value.slice(from, lineEnd < 0 ? value.length : lineEnd);
  const text = inwards ? old.replace(/^/gm, INDENT) : old.replace(/^ {1,4}/gm, "");
  if (text === old) return;
  replaceText(box, from, from + old.length, text);
  const caret = Math.max(from, end + text.length - old.length);
  box.setSelectionRange(end > start ? from : caret, caret);
}

export function indentLikePython(box) {
  // Phone keyboards send no key events, but they do send these.
  box.addEventListener("beforeinput", (event) => {
    const { selectionStart: start, selectionEnd: end } = box;
    const line = beforeCaret(box);
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      replaceText(box, start, end, `\n${line.match(/^ */)[0]}${/:\s*$/.test(line) ? INDENT : ""}`);
    } else if (event.inputType === "deleteContentBackward" && start === end && /^( {4})+$/.test(line)) {
      event.preventDefault();
      replaceText(box, start - INDENT.length, end, "");
    }
  });
}
