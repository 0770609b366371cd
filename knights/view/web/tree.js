// Trees of placements or of calls. A node is {parent, depth, x}, and comes after its parent.
import { html, svg } from "./dom.js";

// A small chart that stretches to its box, with one path for each layer.
export function panel(title, width, height, layers) {
  const paths = Object.fromEntries(layers.map((name) => [name, svg("path", { class: `kw-${name}` })]));
  const attributes = {
    viewBox: `0 0 ${width} ${height}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": title,
  };
  const picture = svg("svg", attributes, ...Object.values(paths));
  const draw = (routes) => layers.forEach((name) => paths[name].setAttribute("d", routes[name] ?? ""));
  return { element: html("div", { class: "kw-panel" }, html("span", {}, title), picture), draw };
}

// Gives each node its depth, from 1, and its x: the number of leaves to its left.
export function laidOut(parents) {
  const nodes = [];
  parents.forEach((parent, n) => {
    const x = n === 0 ? 0 : nodes[n - 1].x + (parent === n - 1 ? 0 : 1);
    nodes.push({ parent, x, depth: parent === null ? 1 : nodes[parent].depth + 1 });
  });
  return nodes;
}

export function chainTo(nodes, at) {
  const chain = [];
  for (let n = at; n !== null; n = nodes[n].parent) chain.push(n);
  return chain.reverse();
}

// `draw` takes the present node, how many nodes have been reached, and those to show in red.
export function treePanel(title, nodes, height = 0) {
  const deepest = nodes.reduce((most, node) => Math.max(most, node.depth), height);
  const spot = (node) => `${node.x + 0.5} ${node.depth}`;
  const branches = nodes.map((node) => {
    const above = nodes[node.parent] ?? node;
    return `M${spot(above)}L${node.x + 0.5} ${Math.min(node.depth, above.depth + 0.4)}V${node.depth}`;
  });
  const joined = (some) => some.map((n) => branches[n]).join("");
  const view = panel(title, nodes.at(-1).x + 1, deepest + 1, ["future", "past", "present", "undone", "dot"]);
  const draw = (at, reached, red = []) =>
    view.draw({
      future: branches.join(""),
      past: branches.slice(0, reached).join(""),
      present: joined(chainTo(nodes, at)),
      undone: joined(red),
      dot: at === null ? "" : `M${spot(nodes[at])}h0`,
    });
  return { element: view.element, draw };
}

// A tree small enough for a label on each node. `draw` also takes a second line for each.
export function labelledTree(title, nodes, labels) {
  const [wide, high] = [Math.max(...labels.map((label) => label.length), 5) * 7.3 + 14, 50];
  const spans = nodes.map((node) => node.x);
  nodes.forEach((node, n) => chainTo(nodes, n).forEach((above) => (spans[above] = node.x)));
  const centre = (n) => [((nodes[n].x + spans[n]) / 2 + 0.5) * wide, (nodes[n].depth - 1) * high + 2];
  const parts = nodes.map(({ parent }, n) => {
    const [x, y] = centre(n);
    const line = parent === null ? "" : svg("path", { d: `M${centre(parent)[0]} ${y - high + 36}L${x} ${y}` });
    const box = svg("rect", { x: x - wide / 2 + 3, y, width: wide - 6, height: 36, rx: 5 });
    return svg("g", {}, line, box, svg("text", { x, y: y + 15 }, labels[n]), svg("text", { x, y: y + 30 }));
  });
  const [width, height] = [(nodes.at(-1).x + 1) * wide, Math.max(...nodes.map((node) => node.depth)) * high - 10];
  const attributes = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": title };
  const picture = svg("svg", { ...attributes, style: `width:${width}px;min-width:${width * 0.75}px` }, ...parts);
  const element = html("div", { class: "kw-panel kw-labelled", tabindex: 0, role: "group", "aria-label": title }, html("span", {}, title), picture);

  function draw(at, reached, notes) {
    const waiting = chainTo(nodes, at);
    parts.forEach((part, n) => {
      part.dataset.is = n === at ? "running" : waiting.includes(n) ? "waiting" : n < reached ? "done" : "future";
      part.lastChild.textContent = notes(n);
    });
    if (at !== null) element.scrollLeft = (centre(at)[0] / width) * element.scrollWidth - element.clientWidth / 2;
  }
  return { element, draw };
}
