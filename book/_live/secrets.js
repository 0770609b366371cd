// What follows a prediction stays folded until the reader answers or asks, and then stays open.
import { load, update } from "./store.js";

export function keepSecrets() {
  const folds = [...document.querySelectorAll("details[data-prediction]")];
  const nameOf = (fold) => `prediction:${fold.dataset.prediction}`;

  function unfold(fold, open) {
    for (const other of folds) if (nameOf(other) === nameOf(fold)) other.open = open;
    if (open !== (load(nameOf(fold)).code !== null)) update(nameOf(fold), (record) => (record.code = open ? "" : null));
  }

  let closedForPrint = [];
  for (const fold of folds) {
    if (load(nameOf(fold)).code !== null) fold.open = true;
    fold.addEventListener("toggle", () => closedForPrint.includes(fold) || unfold(fold, fold.open));
    const question = document.getElementById(`prediction-${fold.dataset.prediction}`);
    question.addEventListener("knights-predicted", () => unfold(fold, true));
  }
  window.addEventListener("beforeprint", () => {
    closedForPrint = folds.filter((fold) => !fold.open);
    closedForPrint.forEach((fold) => (fold.open = true));
  });
  window.addEventListener("afterprint", () => closedForPrint.splice(0).forEach((fold) => (fold.open = false)));
}
