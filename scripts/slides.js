/* global Reveal, RevealNotes */
// Makes each slide's code and figures as large as there is room for, and starts reveal.js.
const MOST = 2.6;

function fit(content) {
  const stage = content.parentElement;
  const zoomFor = (direction) => {
    Object.assign(content.style, { zoom: 1, flexDirection: direction });
    return Math.min(MOST, stage.clientWidth / content.offsetWidth, stage.clientHeight / content.offsetHeight);
  };
  const [across, down] = [zoomFor("row"), zoomFor("column")];
  Object.assign(content.style, { zoom: Math.max(across, down) * 0.98, flexDirection: across >= down ? "row" : "column" });
}

// A widget would keep the arrow keys. After a click it gives them back, and Tab still enters it.
function release({ target, type, detail }) {
  if (!target.closest(".knights-widget")) return;
  if (type === "change" ? target.matches("select") : detail && !target.closest("select")) document.activeElement.blur();
}

await Promise.allSettled([...document.images].map((image) => image.decode()));
document.querySelectorAll(".fit").forEach(fit);
document.addEventListener("click", release, true);
document.addEventListener("change", release);
const growth = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const [own, room] = [target, target.parentElement].map((element) => element.getBoundingClientRect().height);
    if (own > room) requestAnimationFrame(() => fit(target));
  }
});
document.querySelectorAll(".fit:has(.knights-widget)").forEach((content) => growth.observe(content));
Reveal.initialize({
  width: 1280,
  height: 720,
  margin: 0,
  center: false,
  hash: true,
  slideNumber: "c",
  controls: false,
  transition: "none",
  pdfMaxPagesPerSlide: 1,
  scrollActivationWidth: null,
  plugins: [RevealNotes],
});
