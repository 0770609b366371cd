// Makes the single-page build fit for paper. Returns the titles that the contents list.
({ forStudents, words, contents }) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const sectionOf = (page) => document.getElementById(`document-book/${page}`)?.nextElementSibling;
  const only = forStudents ? ["teachers", "grading", "api"] : [];
  for (const page of ["progress", "assignment", "check-your-program", "debug-your-program", "notebooks", ...only]) sectionOf(page)?.remove();
  if (forStudents) all(".knights-solution").forEach((solution) => solution.remove());
  all("article details").forEach((details) => (details.open = true));
  all("[data-live], .tag_scratch, details.hide, .kw-help").forEach((part) => part.remove());

  // Stop each replay at a telling moment, and turn each prediction into a question with a list.
  for (const slider of all(".knights-widget input[type=range]")) {
    if (slider.closest("[data-kind=flipbook], [data-kind=experiment]")) continue;
    slider.value = Math.floor(slider.max * 0.6);
    slider.dispatchEvent(new Event("input"));
  }
  for (const holder of all("[data-scene=predict]")) {
    const list = Object.assign(document.createElement("ol"), { type: "A" });
    for (const [text, explanation] of holder.scene.data.options) {
      const item = list.appendChild(document.createElement("li"));
      item.textContent = text;
      if (!forStudents && text === holder.scene.data.answer) item.append(` ✓ ${explanation}`);
    }
    holder.querySelector(".kw-controls").replaceWith(list);
    holder.querySelector(".kw-status").remove();
  }
  for (const widget of all("article .knights-widget:not([data-kind=predict])")) {
    widget.querySelectorAll(".kw-controls").forEach((controls) => controls.remove());
    widget.append(Object.assign(document.createElement("p"), { className: "kw-note paper-note", textContent: words }));
  }
  for (const link of all("article a[href]")) {
    const anchor = link.protocol === "file:" && link.hash.split("#").at(-1);
    if (anchor && document.getElementById(anchor)) link.setAttribute("href", `#${anchor}`);
    else if (link.protocol === "file:") link.removeAttribute("href");
  }

  const chapters = all(".toctree-wrapper > section");
  const table = Object.assign(document.createElement("nav"), { id: "paper-contents" });
  table.append(Object.assign(document.createElement("p"), { textContent: contents }));
  const titles = chapters.map((chapter, n) => {
    const heading = chapter.querySelector("h2, h3");
    heading.querySelector(".headerlink")?.remove();
    heading.id = `paper-${n}`;
    const line = table.appendChild(Object.assign(document.createElement("a"), { href: `#paper-${n}` }));
    line.append(Object.assign(document.createElement("span"), { textContent: heading.textContent }), document.createElement("b"));
    return heading.id;
  });
  document.querySelector(".toctree-wrapper").before(table);
  return titles;
};
