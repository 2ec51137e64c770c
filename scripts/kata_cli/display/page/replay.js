// Shows one step at a time. The numbers in a step are places in the replay's table.

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("data").textContent);
const { table, steps, calls } = replay;
const lastStep = steps.length - 1;
const MOST_BOARDS = 12;
const MOST_CALLS = 12;
const treeNodes = new Map();  // by the step of their call
let current = 0;
let timer = null;

// One of words.py's messages, with its fields filled in.
const say = (name, fields) => replay.words[name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);

const gridAt = (number) => table[number].map((row) => table[row].map((cell) => table[cell]));

function valueAt(number) {
  const [name, shape, changed, box, blocks, length] = table[number];
  return { name, shape, changed, box, blocks, length };
}

function drawValue({ shape, box, blocks, length }, isSmall) {
  if (shape === "grid") return [drawGrid(gridAt(blocks[0]), box, isSmall)];
  if (shape === "grids") {
    const boards = blocks.slice(-MOST_BOARDS).map((each) => drawGrid(gridAt(each), 0, true));
    const first = blocks.length - boards.length + 1;
    const part = say("someBoards", { count: length, first, last: blocks.length });
    return [boards.length < length ? part : "", html("div", "boards", ...boards)];
  }
  return gridAt(blocks[0]).map((row) => html("div", "row",
    ...row.map(([text, style]) => html("span", style, text)), row.length ? "" : say("empty")));
}

// The problem's own picture if there are markers, or else the real board. Returns the other values.
function showPicture(step, values) {
  const [grid, box, graph, node, facts] = step.frame === null ? [] : table[step.frame];
  const pictured = values.filter(({ name }) => step.pictured.includes(name));
  const shapes = pictured.map((value) =>
    html("figure", value.shape, html("figcaption", "", value.name), ...drawValue(value, false)));
  if (facts) {
    shapes.push(table[grid].length ? drawGrid(gridAt(grid), box, false) : drawGraph(table[graph], node));
  }
  byId("picture").replaceChildren(...shapes);
  byId("facts").replaceChildren(
    ...(facts ?? []).flatMap(([label, text]) => [html("dt", "", label), html("dd", "", text)]));
  return values.filter((value) => !pictured.includes(value));
}

function showStack(innermost) {
  const labels = [];
  for (let at = innermost; at >= 0; at = calls[at].caller) labels.push(calls[at].label);
  const hidden = labels.length - MOST_CALLS;
  if (hidden > 0) labels.splice(MOST_CALLS - 1, hidden, say("moreCalls", { count: hidden }));
  byId("stack").replaceChildren(...labels.map((label) => html("li", "", label)));
}

function show(index) {
  current = Math.max(0, Math.min(lastStep, index));
  const step = steps[current];
  const values = showPicture(step, step.values.map(valueAt));
  byId("values").replaceChildren(...values.flatMap((value) => [
    html("dt", value.changed ? "latest" : "", value.name), html("dd", "", ...drawValue(value, true))]));
  showStack(step.call);
  byId("caption").textContent = table[step.caption];
  byId("detail").textContent = (current === lastStep && replay.cut) || table[step.detail];
  byId("position").textContent =
    replay.cut ? say("cutPosition", { step: current, last: lastStep }) : `${current} / ${lastStep}`;
  byId("slider").value = current;
  light(byId("source"), byId("source").children[step.line - 1]);
  light(byId("tree"), treeNodes.get(calls[step.call]?.first));
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = say("play");
}

function goTo(index) {
  pause();
  show(index);
}

function playOn() {
  if (current === lastStep) return pause();
  timer = setTimeout(() => {
    show(current + 1);
    playOn();
  }, 700 / byId("speed").value);
}

function togglePlay() {
  if (timer !== null) return pause();
  if (current === lastStep) show(0);
  byId("play").textContent = say("pause");
  playOn();
}

// To the return of the call that this step makes, or that the next one does.
function stepOver() {
  const made = [current, current + 1].map((at) => calls.find(({ first }) => first === at));
  const call = made[0] ?? made[1];
  goTo(call ? call.last ?? lastStep : current + 1);
}

function nextSolution() {
  const found = steps.findIndex((step, index) => index > current && step.solution);
  goTo(found < 0 ? lastStep : found);
}

const keys = {
  ArrowLeft: () => goTo(current - 1),
  ArrowRight: () => goTo(current + 1),
  Home: () => goTo(0),
  End: () => goTo(lastStep),
  " ": togglePlay,
  o: stepOver,
  n: nextSolution,
};
const buttons = { back: "ArrowLeft", step: "ArrowRight", play: " ", over: "o", solution: "n" };

// A button that has the focus would be pressed by the space bar too, when that is released.
for (const type of ["keydown", "keyup"]) {
  document.addEventListener(type, (event) => {
    const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (type === "keydown") action();
  });
}
for (const [id, key] of Object.entries(buttons)) byId(id).addEventListener("click", keys[key]);
byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));

byId("tree").append(new DOMParser().parseFromString(replay.tree, "image/svg+xml").documentElement);
for (const node of byId("tree").querySelectorAll("[data-step]")) {
  treeNodes.set(Number(node.dataset.step), node);
  node.addEventListener("click", () => goTo(Number(node.dataset.step)));
}
document.title = byId("title").textContent = replay.title;
byId("summary").textContent = [replay.cut, ...replay.notes].join(" ");
byId("slider").max = lastStep;
byId("solution").hidden = !steps.some((step) => step.solution);
showSource(byId("source"), replay.source);
show(0);
