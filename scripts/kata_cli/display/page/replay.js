// Shows one frame at a time. Every text goes in as a text node, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("data").textContent);
const lastStep = replay.frames.length - 1;
const SIDE = 400;
let current = 0;
let timer = null;

function html(tag, text) {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function drawGrid({ grid, box }) {
  const margin = 22;
  const size = (SIDE - margin - 2) / Math.max(grid.length, grid[0].length);
  const at = (index) => margin + index * size;
  const square = (row, col, span) =>
    ({ x: at(col), y: at(row), width: span * size, height: span * size });
  const cells = [];
  const overlays = [];
  grid.forEach((line, row) => line.forEach(([text, style], col) => {
    const x = at(col + 0.5);
    const y = at(row + 0.5);
    cells.push(svg("g", { class: `cell ${style}` },
      svg("rect", square(row, col, 1)), svg("text", { x, y, "font-size": size * 0.6 }, text)));
    if (row === 0) overlays.push(svg("text", { class: "index", x, y: margin / 2 }, col));
    if (col === 0) overlays.push(svg("text", { class: "index", x: margin / 2, y }, row));
    if (box && row % box === 0 && col % box === 0) {
      overlays.push(svg("rect", { class: "box", ...square(row, col, box) }));
    }
  }));
  return [...cells, ...overlays];
}

// A curve that bends to its left, further for each earlier edge between the same two nodes.
function drawEdge(from, to, earlier, radius, style) {
  const toward = (start, end, distance) => {
    const share = distance / (Math.hypot(end[0] - start[0], end[1] - start[1]) || 1);
    return start.map((value, axis) => value + (end[axis] - value) * share);
  };
  const beside = (point, start, end, share) =>
    [point[0] + (end[1] - start[1]) * share, point[1] - (end[0] - start[0]) * share];
  const middle = from.map((value, axis) => (value + to[axis]) / 2);
  const bend = beside(middle, from, to, 0.12 + (0.5 * earlier) / (earlier + 3));
  const tip = toward(to, bend, radius + 1);
  const base = toward(to, bend, radius + 13);
  const head = [tip, beside(base, base, tip, 0.45), beside(base, base, tip, -0.45)];
  return svg("g", { class: `edge ${style}` },
    svg("path", { d: `M${toward(from, bend, radius)} Q${bend} ${base}` }),
    svg("polygon", { points: head.join(" ") }));
}

function drawGraph({ graph, node }) {
  const names = [...new Set(graph.flatMap(([from, to]) => [from, to]))];
  const ring = SIDE / 2 - 34;
  const radius = Math.min(25, (2.6 * ring) / names.length);
  const places = new Map(names.map((name, index) => {
    const angle = (2 * Math.PI * index) / names.length;
    return [name, [SIDE / 2 + ring * Math.sin(angle), SIDE / 2 - ring * Math.cos(angle)]];
  }));
  const drawnBetween = new Map();
  const edges = graph.map(([from, to, style]) => {
    const pair = JSON.stringify([from, to]);
    const earlier = drawnBetween.get(pair) ?? 0;
    drawnBetween.set(pair, earlier + 1);
    return drawEdge(places.get(from), places.get(to), earlier, radius, style);
  });
  const nodes = [...places].map(([name, [x, y]]) =>
    svg("g", { class: name === node ? "node current" : "node" },
      svg("circle", { cx: x, cy: y, r: radius }),
      svg("text", { x, y, "font-size": radius * 0.62 }, name)));
  return [...edges, ...nodes];
}

function lightLine(number) {
  const source = byId("source");
  source.querySelector(".lit")?.classList.remove("lit");
  const line = source.children[number - 1];
  if (!line) return;
  line.classList.add("lit");
  const offset = line.offsetTop - source.scrollTop;
  if (offset < 20 || offset > source.clientHeight - 80) {
    source.scrollTop = line.offsetTop - source.clientHeight / 2;
  }
}

function show(step) {
  current = Math.max(0, Math.min(lastStep, step));
  const frame = replay.frames[current];
  const shapes = frame.grid.length ? drawGrid(frame) : drawGraph(frame);
  const attributes = { viewBox: `0 0 ${SIDE} ${SIDE}`, role: "img", "aria-label": frame.caption };
  byId("picture").replaceChildren(svg("svg", attributes, ...shapes));
  byId("facts").replaceChildren(
    ...frame.facts.flatMap(([label, text]) => [html("dt", label), html("dd", text)]));
  byId("caption").textContent = frame.caption;
  byId("position").textContent = `${current} / ${lastStep}`;
  byId("slider").value = current;
  lightLine(frame.line);
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function goTo(step) {
  pause();
  show(step);
}

function togglePlay() {
  if (timer !== null) return pause();
  if (current === lastStep) show(0);
  byId("play").textContent = "Pause";
  timer = setInterval(() => (current + 1 >= lastStep ? goTo : show)(current + 1), 600);
}

const keys = {
  ArrowLeft: () => goTo(current - 1),
  ArrowRight: () => goTo(current + 1),
  Home: () => goTo(0),
  End: () => goTo(lastStep),
  " ": togglePlay,
};
document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
byId("back").addEventListener("click", keys.ArrowLeft);
byId("step").addEventListener("click", keys.ArrowRight);
byId("play").addEventListener("click", togglePlay);
byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));

document.title = byId("title").textContent = replay.title;
byId("summary").textContent = replay.summary;
byId("slider").max = lastStep;
for (const text of replay.source.trimEnd().split("\n")) {
  const line = byId("source").appendChild(html("li", text || " "));
  line.classList.toggle("comment", text.trimStart().startsWith("//"));
}
show(0);
