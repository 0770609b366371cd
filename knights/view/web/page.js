// Draws widgets on a page with no kernel. See `placeholder` in scripts.py for their markup.

// Stands in for the kernel's model.
function standIn(state) {
  const listeners = {};
  return {
    get: (name) => state[name],
    set(name, value) {
      state[name] = value;
      listeners[`change:${name}`]?.forEach((listener) => listener());
    },
    on: (event, listener) => (listeners[event] ??= []).push(listener),
    save_changes() {},
  };
}

// `kinds` has each kind's `render`. The page can add a widget later by sending a "knights-scene"
// event, with {kind, data, game}, to an element. That element's `scene` is kept up to date.
export function mountAll(kinds) {
  function draw(el, scene) {
    el.scene = scene;
    kinds[scene.kind]({ model: standIn(scene), el });
  }
  for (const el of document.querySelectorAll("[data-scene]")) {
    if (!el.scene && kinds[el.dataset.scene]) draw(el, JSON.parse(el.firstChild.textContent));
  }
  document.addEventListener("knights-scene", (event) => draw(event.target, event.detail), true);
}
