// What can happen to a record of the reader's code. Whatever is replaced is kept in `earlier`.
import { load } from "./store.js";

export function shelve(record, code) {
  if (code?.trim()) record.earlier = [code, ...record.earlier.filter((other) => other !== code)];
}

export function replaceCode(record, code) {
  if (code !== record.code) shelve(record, record.code);
  record.code = code;
}

export function resetCode(record) {
  record.undo = record.code ?? record.undo;
  replaceCode(record, null);
}

export function undoReset(record) {
  if (record.undo !== null) replaceCode(record, record.undo);
  record.undo = null;
}

// `code` is what was checked, which need not be on the screen any more.
export function judge(record, code, passed, relies) {
  if (passed && code === record.code) record.undo = null; // it is still among the earlier versions
  if (passed) record.passed = code;
  if (code === record.passed) Object.assign(record, { verdict: passed ? "passed" : "failed", relies });
}

// "solved", "unconfirmed", "changed" (an earlier answer passed), "begun" or "new"
export function standing({ code, passed, verdict, relies }) {
  if (passed === null) return code === null ? "new" : "begun";
  if (code !== passed) return "changed";
  if (Object.entries(relies).some(([name, then]) => load(name).code !== then)) return "unconfirmed";
  return { passed: "solved", unknown: "unconfirmed", failed: "begun" }[verdict];
}

// Adds work from another device. It goes on the screen, unless that would hide a solved answer.
export function merge(record, other) {
  const keepsOwn = other.code === null || (standing(record) === "solved" && standing(other) !== "solved");
  [...other.earlier].reverse().forEach((code) => shelve(record, code));
  if (keepsOwn) shelve(record, other.code);
  else replaceCode(record, other.code);
  if (other.passed === null) return;
  const adopts = !keepsOwn || record.passed === null;
  shelve(record, adopts ? record.passed : other.passed);
  if (adopts) Object.assign(record, { passed: other.passed, verdict: other.verdict, relies: other.relies });
}
