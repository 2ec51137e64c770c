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

const polar = (angle, distance) =>
  [SIDE / 2 + distance * Math.sin(angle), SIDE / 2 - distance * Math.cos(angle)];

// Gives each end of each edge an angle of its own beside its node, in an order that avoids
// crossings.
function portAngles(graph, angleOf, spread) {
  const ports = graph.map(() => []);
  for (const [name, angle] of angleOf) {
    const ends = graph.flatMap((edge, index) => [0, 1].filter((end) => edge[end] === name).map((end) => {
      const turn = (angleOf.get(edge[1 - end]) - angle + 2 * Math.PI) % (2 * Math.PI);
      return { index, end, turn, tie: angleOf.get(edge[1 - end]) > angle ? index : -index };
    }));
    ends.sort((a, b) => b.turn - a.turn || a.tie - b.tie);
    ends.forEach(({ index, end }, place) => {
      ports[index][end] = angle + spread * ((place + 0.5) / ends.length - 0.5);
    });
  }
  return ports;
}

const toward = (from, to, distance) =>
  from.map((at, axis) => at + ((to[axis] - at) * distance) / Math.hypot(to[0] - from[0], to[1] - from[1]));

function arrowhead(base, tip) {
  const across = [(tip[1] - base[1]) * 0.36, (base[0] - tip[0]) * 0.36];
  const wings = [1, -1].map((side) => base.map((at, axis) => at + side * across[axis]));
  return svg("polygon", { points: [tip, ...wings].join(" ") });
}

// It runs straight between each node and its port. The curve between the ports stays within `reach`
// of the centre, where there is no node to pass under.
function drawEdge(centres, ports, { radius, reach }, style) {
  const [start, end] = ports.map((angle) => polar(angle, reach));
  const pull = Math.hypot(end[0] - start[0], end[1] - start[1]) * -0.3;
  const tip = toward(centres[1], end, radius + 1);
  const base = toward(centres[1], end, radius * 1.5);
  const curve = `C${toward(start, centres[0], pull)} ${toward(end, centres[1], pull)} ${end}`;
  return svg("g", { class: `edge ${style}` },
    svg("path", { d: `M${toward(centres[0], start, radius)} L${start} ${curve} L${base}` }),
    arrowhead(base, tip));
}

// An edge is [from, to, style]. The nodes stand on a ring.
function drawGraph(graph, current) {
  const names = [...new Set(graph.flatMap(([from, to]) => [from, to]))];
  const radius = Math.min(26, (1.1 * SIDE) / (names.length + 6));
  const ring = SIDE / 2 - radius - 2;
  const reach = ring - 1.7 * radius;
  const angleOf = new Map(names.map((name, index) => [name, (2 * Math.PI * index) / names.length]));
  const ports = portAngles(graph, angleOf, Math.min(5 / names.length, (2 * radius) / reach));
  const edges = graph.map(([from, to, style], index) => {
    const centres = [from, to].map((name) => polar(angleOf.get(name), ring));
    return drawEdge(centres, ports[index], { radius, reach }, style);
  });
  const nodes = [...angleOf].map(([name, angle]) => {
    const [x, y] = polar(angle, ring);
    return svg("g", { class: name === current ? "node current" : "node" },
      svg("circle", { cx: x, cy: y, r: radius }),
      svg("text", { x, y, "font-size": radius * 0.74 }, name));
  });
  return svg("svg", canvas(SIDE, SIDE), ...edges, ...nodes);
}
