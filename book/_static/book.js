// On a phone, the theme leaves a drawer open over the section that a link in it leads to.
document.addEventListener("click", ({ target }) => {
  if (target.closest("a[href^='#']")) target.closest("dialog")?.close();
});

// A page's twin opens at the same place.
document.addEventListener("click", ({ target }) => {
  if (target.matches(".knights-twin")) Object.assign(target, { hash: location.hash, search: location.search });
});
