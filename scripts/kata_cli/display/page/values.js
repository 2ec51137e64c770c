// Draws real values: arrays with their indices, and lists and trees with their pointers.

const NODE_RADIUS = 17;
const NODES_IN_A_ROW = 7;

// A pointer is [index, label]. One that is just outside the array gets an empty cell.
function drawArray([name, items, changed, pointers]) {
  const drawn = [undefined, ...items, undefined].flatMap((text, place) => {
    const labels = pointers.filter(([index]) => index === place - 1).map(([, label]) => label);
    const style = text === undefined ? "outside" : changed.includes(place - 1) ? "latest" : "";
    return text === undefined && !labels.length ? [] : html("div", "slot",
      html("small", "index", place - 1),
      html("span", `item ${style}`, text ?? ""),
      html("b", "pointers", labels.length ? ["↑", ...labels].join("\n") : ""));
  });
  return html("figure", "array", html("figcaption", "", name), html("div", "slots", ...drawn));
}

// A list keeps its nodes in the order in which they were first seen, so only its arrows move.
function placeInRows(nodes, across, down) {
  return new Map(nodes.map(({ number }, at) =>
    [number, [across * (0.5 + (at % NODES_IN_A_ROW)), 35 + down * Math.floor(at / NODES_IN_A_ROW)]]));
}

// Each node takes the next column from the left. One that is reached twice is placed once.
function placeAsTrees(nodes, across, down) {
  const byNumber = new Map(nodes.map((node) => [node.number, node]));
  const children = new Set(nodes.flatMap(({ links }) => links));
  const places = new Map();
  let column = 0;
  const place = (number, depth) => {
    if (!byNumber.has(number) || places.has(number)) return;
    const [left, right] = byNumber.get(number).links;
    places.set(number, null);
    place(left, depth + 1);
    places.set(number, [across * (0.5 + 0.5 * column++), 25 + down * depth]);
    place(right, depth + 1);
  };
  const roots = nodes.filter(({ number }) => !children.has(number));
  for (const { number } of [...roots, ...nodes]) place(number, 0);
  return places;
}

// Each is [[number, value, links], whether it has just changed, the names that point to it].
function drawNodes(named) {
  // A link below 0 leads to a node that was deleted, or that was not recorded.
  const nodes = named.map(([[number, value, links], isNew, pointers]) => ({ number, value, links, isNew,
    labels: [...pointers, ...links.filter((link) => link < 0).map((link) => replay.noNode[link])] }));
  const areTrees = nodes.some(({ links }) => links.length > 1);
  // The nodes stand far enough apart for their labels.
  const longest = Math.max(0, ...nodes.flatMap(({ labels }) => labels.map((text) => text.length)));
  const across = Math.max(areTrees ? 76 : 62, 8 * longest + 6);
  const down = Math.max(areTrees ? 66 : 92, 44 + 15 * Math.max(...nodes.map(({ labels }) => labels.length)));
  const places = (areTrees ? placeAsTrees : placeInRows)(nodes, across, down);
  const parts = nodes.flatMap(({ number, value, links, isNew, labels }) => {
    const [x, y] = places.get(number);
    const arrows = links.filter((link) => places.has(link)).map((link) => {
      const [toX, toY] = places.get(link);
      const bend = areTrees || toY !== y || toX - x === across ? 0 : Math.min(50, 12 + Math.abs(toX - x) / 5);
      if (link === number) return drawArrow([x - 22, y + 8], [x + 10, y - 50], [x, y], NODE_RADIUS, "");
      return drawArrow([x, y], [(x + toX) / 2, (y + toY) / 2 - bend], [toX, toY], NODE_RADIUS, "");
    });
    const names = labels.map((text, row) =>
      svg("text", { class: "pointer", x, y: y + NODE_RADIUS + 9 + 15 * row }, text));
    return [...arrows, ...names, drawNode([x, y], NODE_RADIUS, value, isNew)];
  });
  const [width, height] = [0, 1].map((axis) => Math.max(...[...places.values()].map((at) => at[axis])));
  const picture = svg("svg", canvas(Math.max(width + across / 2, 280), height + down), ...parts);
  return html("figure", "grid nodes", picture);
}
