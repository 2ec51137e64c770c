// Draws grids and graphs. Every text goes in as a text node, never as markup.
"use strict";

const SIDE = 400;

function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const canvas = (width, height) =>
  ({ viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "xMidYMin", role: "img" });

// A cell is [text, style]. A small grid has no numbers beside its rows and columns.
function drawGrid(grid, box, isSmall) {
  const size = 40;
  const margin = isSmall ? 1 : size * Math.max(0.25, grid.length / 16, grid[0].length / 20);
  const at = (index) => margin + index * size;
  const square = (row, col, span) =>
    ({ x: at(col), y: at(row), width: span * size, height: span * size });
  const index = (x, y, text) => svg("text", { class: "index", x, y, "font-size": margin * 0.6 }, text);
  const cells = [];
  const overlays = [];
  grid.forEach((line, row) => line.forEach(([text, style], col) => {
    const [x, y] = [at(col + 0.5), at(row + 0.5)];
    const fontSize = size * Math.min(0.6, 1.5 / text.length);
    cells.push(svg("g", { class: `cell ${style}` },
      svg("rect", square(row, col, 1)), svg("text", { x, y, "font-size": fontSize }, text)));
    if (row === 0 && !isSmall) overlays.push(index(x, margin / 2, col));
    if (col === 0 && !isSmall) overlays.push(index(margin / 2, y, row));
    if (box && row % box === 0 && col % box === 0) {
      overlays.push(svg("rect", { class: "box", ...square(row, col, box) }));
    }
  }));
  const [width, height] = [at(grid[0].length) + 1, at(grid.length) + 1];
  const frame = canvas(width, height);
  return svg("svg", isSmall ? { ...frame, width: width * 0.36 } : frame, ...cells, ...overlays);
}

const toward = (from, to, distance) =>
  from.map((at, axis) => at + ((to[axis] - at) * distance) / Math.hypot(to[0] - from[0], to[1] - from[1]));

// From the rim of one node to that of another, bent toward `middle`.
function drawArrow(from, middle, to, radius, style) {
  const [tip, base] = [1, 1 + radius / 2].map((gap) => toward(to, middle, radius + gap));
  const across = [(tip[1] - base[1]) * 0.36, (base[0] - tip[0]) * 0.36];
  const wings = [1, -1].map((side) => base.map((at, axis) => at + side * across[axis]));
  return svg("g", { class: `edge ${style}` },
    svg("path", { d: `M${toward(from, middle, radius)} Q${middle} ${base}` }),
    svg("polygon", { points: [tip, ...wings].join(" ") }));
}

function drawNode([x, y], radius, text, isLit) {
  return svg("g", { class: isLit ? "node current" : "node" },
    svg("circle", { cx: x, cy: y, r: radius }),
    svg("text", { x, y, "font-size": radius * Math.min(0.85, 2.3 / text.length) }, text));
}

// An edge is [from, to, style]. The nodes stand on a ring, and the edges bend toward its centre,
// where there is no node to pass under. Those between the same two nodes fan out.
function drawGraph(graph, current) {
  const names = [...new Set(graph.flatMap(([from, to]) => [from, to]))];
  const radius = Math.min(26, (1.1 * SIDE) / (names.length + 6));
  const placeOf = (name) => [Math.sin, (angle) => -Math.cos(angle)].map((along) =>
    SIDE / 2 + (SIDE / 2 - radius - 2) * along((2 * Math.PI * names.indexOf(name)) / names.length));
  const pairs = graph.map(([from, to]) => [from, to].sort());
  const edges = graph.map(([from, to, style], index) => {
    const twins = pairs.flatMap((pair, at) => (`${pair}` === `${pairs[index]}` ? [at] : []));
    const aside = ((twins.indexOf(index) + 0.5) / twins.length - 0.5) * 130;
    const [[x, y], [otherX, otherY]] = pairs[index].map(placeOf);
    const middle = [x + otherX, y + otherY].map((sum) => SIDE / 4 + sum / 4);
    const shifted = toward(middle, [middle[0] + otherY - y + 0.01, middle[1] + x - otherX], aside);
    return drawArrow(placeOf(from), shifted, placeOf(to), radius, style);
  });
  const nodes = names.map((name) => drawNode(placeOf(name), radius, name, name === current));
  return svg("svg", canvas(SIDE, SIDE), ...edges, ...nodes);
}
