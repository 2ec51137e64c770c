// Draws real values: arrays with their indices, and lists and trees with their pointers.

const NODE_RADIUS = 17;
const NODES_IN_A_ROW = 7;

// A cell is [index, text, whether it has just changed, the names that hold its index].
function drawArray([name, cells]) {
  const drawn = cells.map(([index, text, isNew, pointers]) => html("div", "slot",
    html("small", "index", index),
    html("span", `item${isNew ? " latest" : ""}${text === "" ? " outside" : ""}`, text),
    html("b", "pointers", pointers.length ? `↑\n${pointers.join("\n")}` : "")));
  return html("figure", "array", html("figcaption", "", name), html("div", "slots", ...drawn));
}

// A list keeps its nodes in the order in which they were first seen, so only its arrows move.
function placeInRows(nodes) {
  return new Map(nodes.map(({ number }, at) =>
    [number, [35 + 62 * (at % NODES_IN_A_ROW), 35 + 92 * Math.floor(at / NODES_IN_A_ROW)]]));
}

// Each node takes the next column from the left. One that is reached twice is placed once.
function placeAsTrees(nodes) {
  const byNumber = new Map(nodes.map((node) => [node.number, node]));
  const children = new Set(nodes.flatMap(({ links }) => links));
  const places = new Map();
  let column = 0;
  const place = (number, depth) => {
    if (!byNumber.has(number) || places.has(number)) return;
    const [left, right] = byNumber.get(number).links;
    places.set(number, null);
    place(left, depth + 1);
    places.set(number, [35 + 38 * column++, 25 + 66 * depth]);
    place(right, depth + 1);
  };
  const roots = nodes.filter(({ number }) => !children.has(number));
  for (const { number } of [...roots, ...nodes]) place(number, 0);
  return places;
}

function drawLink(from, to, bend) {
  const loop = from === to ? 30 : 0;
  const middle = [(from[0] + to[0]) / 2 + loop, (from[1] + to[1]) / 2 - bend - loop];
  const start = loop ? [from[0], from[1] - NODE_RADIUS] : toward(from, middle, NODE_RADIUS);
  const [tip, base] = [1, 9].map((gap) => toward(to, middle, NODE_RADIUS + gap));
  return svg("g", { class: "edge" },
    svg("path", { d: `M${start} Q${middle} ${base}` }), arrowhead(base, tip));
}

// Each is [[number, value, links], whether it has just changed, the names that point to it].
function drawNodes(named) {
  const nodes = named.map(([[number, value, links], isNew, pointers]) =>
    ({ number, value, links, isNew, pointers }));
  const areTrees = nodes.some(({ links }) => links.length > 1);
  const places = areTrees ? placeAsTrees(nodes) : placeInRows(nodes);
  const parts = nodes.flatMap(({ number, value, links, isNew, pointers }) => {
    const [x, y] = places.get(number);
    const arrows = links.filter((link) => places.has(link)).map((link) => {
      const [toX, toY] = places.get(link);
      const bend = areTrees || toY !== y || toX - x === 62 ? 0 : Math.min(50, 12 + Math.abs(toX - x) / 5);
      return drawLink(places.get(number), places.get(link), bend);
    });
    // A link below 0 leads to a node that was deleted, or that was not recorded.
    const lost = links.filter((link) => link < 0).map((link) => replay.noNode[link]);
    const labels = [...(areTrees ? [pointers.join(", ")] : pointers), ...lost].map((text, row) =>
      svg("text", { class: "pointer", x, y: y + NODE_RADIUS + 9 + 12 * row }, text));
    return [...arrows, ...labels, svg("g", { class: isNew ? "node current" : "node" },
      svg("circle", { cx: x, cy: y, r: NODE_RADIUS }),
      svg("text", { x, y, "font-size": Math.min(15, 52 / value.length) }, value))];
  });
  const [width, height] = [0, 1].map((axis) => Math.max(...[...places.values()].map((at) => at[axis])));
  const picture = svg("svg", canvas(Math.max(width + 45, 280), height + 75), ...parts);
  return html("figure", "grid nodes", picture);
}
