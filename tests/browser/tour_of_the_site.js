// Uses the book in a frame, in any browser, and posts what it saw. See test_other_browsers.py.
const frame = document.body.appendChild(document.createElement("iframe"));
frame.style = "width:1100px;height:800px";
const seen = {};

async function until(find) {
  for (let tries = 0; tries < 1200; tries++) {
    const found = find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`This never came true: ${find}`);
}

async function open(address) {
  await new Promise((onload) => Object.assign(frame, { onload, src: address }));
  frame.contentWindow.addEventListener("error", (event) => (seen.error = event.message));
  frame.contentDocument.querySelectorAll("article details").forEach((fold) => (fold.open = true));
  return frame.contentDocument;
}

async function run(root, code) {
  const box = root.querySelector("textarea");
  box.value = code;
  box.dispatchEvent(new Event("input"));
  root.querySelector("[data-part=run]").click();
  return (await until(() => root.querySelector("[data-state]"))).innerText.trim();
}

// Returns whether a widget changes when one of its controls is used.
async function responds(widget) {
  const text = () => [...widget.querySelectorAll("[role=status], [role=img]")].map((e) => e.outerHTML).join();
  const before = text();
  const forward = [...widget.querySelectorAll("button")].find((each) => each.textContent === "Forward");
  const slider = widget.querySelector("input");
  if (slider && !forward) {
    slider.stepUp();
    slider.dispatchEvent(new Event("change"));
  } else (forward ?? widget.querySelector("button[data-square='1,1']") ?? widget.querySelector("button")).click();
  return until(() => text() !== before);
}

async function tour({ pages, moves, solution }) {
  const page = await open(moves);
  seen.cell = await run(page.querySelector("[data-cell]"), "from knights import Board\nBoard(8).name((0, 0))");
  const exercise = page.querySelector("[data-exercise=legal_moves]");
  await run(exercise, "def legal_moves(square, rows, cols):\n    return 1 / 0");
  seen.marked = (await until(() => exercise.querySelector(".kl-failing"))).textContent;
  const again = await open(moves);
  seen.exercise = await run(again.querySelector("[data-exercise=legal_moves]"), solution);
  seen.widgets = {};
  for (const address of pages) {
    for (const scene of (await open(address)).querySelectorAll("[data-scene]")) {
      seen.widgets[scene.dataset.scene] ??= await responds(scene);
    }
  }
}

const plan = await (await fetch("/plan")).json();
await tour(plan).catch((error) => (seen.error = `${error}`));
await fetch("/seen", { method: "POST", body: JSON.stringify(seen) });
