// Where this edition of the book keeps its files. The build writes them on the script element.
const { src, dataset } = document.currentScript;
const beside = (name) => new URL(name, src).href;

export const SITE = {
  root: new URL(dataset.root, src).pathname,
  worker: beside(dataset.worker),
  archive: beside(dataset.archive),
  pyodide: beside(dataset.pyodide),
  version: dataset.version,
  language: dataset.language,
  editor: dataset.editor && beside(dataset.editor), // missing if the book was built without npm
  markdown: dataset.markdown && beside(dataset.markdown), // likewise
};
