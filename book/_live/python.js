// The page's side of the worker: one request at a time, which can always be stopped.
import { say, sentences } from "../../knights/view/web/words.js";

const { src, dataset } = document.currentScript;
const SOURCES = {
  pyodide: new URL(dataset.pyodide, src).href,
  archive: new URL(dataset.archive, src).href,
};
const RUN_SECONDS = 15;
const LOAD_SECONDS = 180;
const ELSEWHERE = say("You can also do this in the chapter's notebook.");
const FROM_FILE = sentences(
  say("Python cannot start in a page that was opened as a file."),
  say("In the project's folder, run \"make serve\" and open the address that it prints."),
  ELSEWHERE,
);
const NOT_LOADED = sentences(say("Python could not be loaded. Check your connection, and try again."), ELSEWHERE);
const STAGES = {
  python: say("Loading Python, about 14 MB. This happens only once…"),
  package: say("Loading the checker…"),
};

let worker = null;
let abandon = null;

export function stop(message = say("Stopped.")) {
  abandon?.(message);
}

// Resolves to {passed, html, printed}, or to {passed: false, message}.
export function ask(request, progress) {
  stop(say("Stopped, because you started something else."));
  if (location.protocol === "file:") return Promise.resolve({ passed: false, message: FROM_FILE });
  return new Promise((resolve) => {
    let timer;
    function finish(answer) {
      clearTimeout(timer);
      abandon = null;
      resolve(answer);
    }
    function allow(seconds, message) {
      clearTimeout(timer);
      timer = setTimeout(() => stop(message), seconds * 1000);
    }
    abandon = (message) => {
      worker?.terminate();
      worker = null;
      finish({ passed: false, message });
    };
    allow(LOAD_SECONDS, NOT_LOADED);
    try {
      worker ??= new Worker(new URL(dataset.worker, src), { type: "module" });
    } catch {
      return stop(NOT_LOADED);
    }
    worker.onerror = () => stop(NOT_LOADED);
    worker.onmessage = ({ data }) => {
      if (data.progress) progress(STAGES[data.progress]);
      else if (data.answer) finish(data.answer);
      else if (data.running) {
        progress(say("Running…"));
        allow(RUN_SECONDS, say("Stopped after {seconds} seconds. It is slow, or a loop never ends.", { seconds: RUN_SECONDS }));
      } else stop(data.loaded ? say("Python stopped: {reason}", { reason: data.failure.slice(-300) }) : NOT_LOADED);
    };
    progress(say("Starting…"));
    worker.postMessage({ sources: SOURCES, request });
  });
}
