// The rich editor. esbuild bundles this with CodeMirror, and a page loads it on first use.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

// Pygments' classes, so that code keeps the book's colours in both themes.
const asPygments = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.operatorKeyword, class: "ow" },
  { tag: tags.operator, class: "o" },
  { tag: tags.string, class: "s2" },
  { tag: tags.number, class: "mi" },
  { tag: tags.comment, class: "c1" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);

const fromPage = Annotation.define();
const markLine = StateEffect.define();
const failing = Decoration.line({ class: "kl-failing" });

// The line at which the latest run failed, until the code changes.
const failingLine = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const asked = change.effects.find((effect) => effect.is(markLine));
    if (!asked) return change.docChanged ? Decoration.none : marks;
    if (!asked.value) return Decoration.none;
    const line = change.newDoc.line(Math.min(asked.value, change.newDoc.lines));
    return Decoration.set(failing.range(line.from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

window.knightsEditor = (parent, { code, selection, attributes, changed }) => {
  const view = new EditorView({
    parent,
    doc: code,
    selection,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(asPygments),
      failingLine,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromPage))) changed(`${state.doc}`);
      }),
    ],
  });
  return {
    code: () => `${view.state.doc}`,
    focus: () => view.focus(),
    mark: (line) => view.dispatch({ effects: markLine.of(line) }),
    set: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: fromPage.of(true) }),
    indent(inwards) {
      (inwards ? indentMore : indentLess)(view);
      view.focus();
    },
  };
};
