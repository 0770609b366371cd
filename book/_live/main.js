import { liveCell } from "./cell.js";
import { debugForm } from "./debugger.js";
import { liveForm } from "./forms.js";
import { handoutView } from "./handout.js";
import { progressView } from "./progress.js";
import { pageControls } from "./restoring.js";
import { keepSecrets } from "./secrets.js";

const roots = document.querySelectorAll("[data-cell], [data-exercise]");
const cellsOfPage = [];
roots.forEach((root) => liveCell(root, cellsOfPage));
if (roots.length) pageControls(cellsOfPage);
document.querySelectorAll("form[data-live]").forEach((form) => (form.dataset.live === "debug" ? debugForm : liveForm)(form));
document.querySelectorAll("[data-live=progress]").forEach(progressView);
document.querySelectorAll("[data-live=handout]").forEach(handoutView);
keepSecrets();
