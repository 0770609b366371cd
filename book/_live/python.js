// The page's side of the worker. Requests wait their turn, and can always be stopped.
import { say, sentences } from "../../knights/view/web/words.js";
import { SITE } from "./site.js";

const STALL_SECONDS = 60; // without any sign of life while Python loads
const NOT_LOADED = say("Python could not be loaded. Check your connection, and try again.");
const FROM_FILE = sentences(
  say("Python cannot start in a page that was opened as a file."),
  say("In the project's folder, run \"make serve\" and open the address that it prints."),
);
const TOO_DEEP = sentences(
  say("RecursionError: the recursion is endless, or too deep for this browser."),
  say("Check that every call gets closer to a base case."),
  say("Recursion through @cache or sorted(key=...) can go only a few hundred calls deep here."),
);

const waiting = []; // each is {request, listen, finish}
const warmed = new Set();
let worker = null;
let isReady = false;
let active = null;
let stall;

function dropWorker() {
  worker?.terminate();
  clearTimeout(stall);
  [worker, isReady] = [null, false];
}

function endAll(message) {
  const jobs = [active, ...waiting.splice(0)].filter(Boolean);
  active = null;
  jobs.forEach((job) => job.finish({ ok: false, message }));
}

function failToLoad() {
  dropWorker();
  endAll(NOT_LOADED);
}

function loading(text) {
  clearTimeout(stall);
  stall = setTimeout(failToLoad, STALL_SECONDS * 1000);
  waiting.forEach((job) => job.listen({ stage: text }));
}

function sendNext() {
  if (!isReady || active || !waiting.length) return;
  active = waiting.shift();
  active.listen({ stage: say("Running…") });
  worker.postMessage({ request: active.request });
}

// Ends the run that is under way, and starts a new Python for those that come after it.
function abandon(message) {
  const job = active;
  active = null;
  dropWorker();
  startWorker();
  job?.finish({ ok: false, message });
}

function receive({ data }) {
  if (data.event) active?.listen(data.event);
  else if (data.answer) {
    active.finish(data.answer);
    active = null;
  } else if (data.ready) {
    clearTimeout(stall);
    isReady = true;
  } else if ("megabytes" in data) {
    loading(data.megabytes ? say("Loading Python: {megabytes} of about 14 MB. This happens only once…", data) : say("Starting Python…"));
  } else if (!isReady) failToLoad();
  else abandon(data.overflow ? TOO_DEEP : say("Python stopped: {reason}", { reason: data.failure.slice(-300) }));
  sendNext();
}

function startWorker() {
  if (worker) return;
  try {
    worker = new Worker(SITE.worker, { type: "module" });
  } catch {
    return failToLoad();
  }
  worker.onerror = () => (isReady ? abandon(say("Python stopped.")) : failToLoad());
  worker.onmessage = receive;
  worker.postMessage({ site: SITE });
  warmed.forEach((kind) => worker.postMessage({ warm: kind }));
  loading(say("Starting Python…"));
}

// Loads Python, and what a "cell", an "exercise" or a "form" needs, before anyone waits for it.
export function warmUp(kind) {
  if (location.protocol === "file:" || warmed.has(kind)) return;
  warmed.add(kind);
  if (worker) worker.postMessage({ warm: kind });
  else startWorker();
}

// `listen` hears of stages, printing and outputs. `finish` gets the answer, once. Returns a
// function that withdraws the request with a message, unless it has been answered.
export function ask(request, listen, finish) {
  const job = { request, listen, finish };
  if (location.protocol === "file:") finish({ ok: false, message: FROM_FILE });
  else {
    waiting.push(job);
    listen({ stage: active ? say("Waiting for another run to finish…") : say("Starting Python…") });
    startWorker();
    sendNext();
  }
  return (message) => {
    if (job === active) return abandon(message);
    if (!waiting.includes(job)) return;
    waiting.splice(waiting.indexOf(job), 1);
    finish({ ok: false, message });
  };
}

export function stopAll() {
  if (active) {
    dropWorker();
    startWorker();
  }
  endAll(say("Stopped."));
}
