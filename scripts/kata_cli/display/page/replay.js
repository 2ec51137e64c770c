// Shows one step at a time. The numbers in a step are places in the replay's table.

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("data").textContent);
const { table, calls, views } = replay;
const MOST_BOARDS = 12;
const MOST_CALLS = 12;
const treeNodes = new Map();  // by their calls
let view = replay.view;
let steps = views[view].steps;
let current = 0;
let timer = null;

const lastStep = () => steps.length - 1;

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
    const total = say(boards.length < length ? "someBoards" : "allBoards",
      { count: length, first, last: blocks.length });
    return [total, html("div", "boards", ...boards)];
  }
  return gridAt(blocks[0]).map((row) => html("div", "row",
    ...row.map(([text, style]) => html("span", style, text)), row.length ? "" : say("empty")));
}

// Returns the values that are not drawn.
function showPicture(step, values) {
  const [grid, box, graph, node, facts] = step.frame === null ? [] : table[step.frame];
  const arrays = step.arrays.map((number) => table[number]);
  const nodes = table[step.nodes].map((number) => table[number]);
  const grids = values.filter(({ name }) => step.grids.includes(name));
  const shapes = arrays.map(drawArray);
  if (nodes.length) shapes.push(drawNodes(nodes));
  shapes.push(...grids.map((value) =>
    html("figure", value.shape, html("figcaption", "", value.name), ...drawValue(value, false))));
  if (facts) {
    shapes.push(table[grid].length ? drawGrid(gridAt(grid), box, false) : drawGraph(table[graph], node));
  }
  byId("picture").replaceChildren(...shapes);
  byId("facts").replaceChildren(
    ...(facts ?? []).flatMap(([label, text]) => [html("dt", "", label), html("dd", "", text)]));
  const drawn = [...step.grids, ...arrays.map(([name]) => name)];
  return values.filter(({ name }) => !drawn.includes(name));
}

function callsInProgress(innermost) {
  const all = [];
  for (let at = innermost; at >= 0; at = calls[at][1]) all.push(at);
  return all;
}

function showStack(stack) {
  const labels = stack.map((call) => calls[call][0]);
  const hidden = labels.length - MOST_CALLS;
  if (hidden > 0) labels.splice(MOST_CALLS - 1, hidden, say("moreCalls", { count: hidden }));
  byId("stack").replaceChildren(...labels.map((label) => html("li", "", label)));
}

function show(index) {
  current = Math.max(0, Math.min(lastStep(), index));
  const step = steps[current];
  const { cut } = views[view];
  const values = showPicture(step, step.values.map(valueAt));
  byId("values").replaceChildren(...values.flatMap((value) => [
    html("dt", value.changed ? "latest" : "", value.name), html("dd", "", ...drawValue(value, true))]));
  const stack = callsInProgress(step.call);
  showStack(stack);
  byId("caption").textContent = table[step.caption];
  byId("detail").textContent = [current === lastStep() ? cut : "", table[step.detail]].join(" ");
  byId("changes").replaceChildren(...table[step.changes].map(([name, text]) =>
    html("span", "", html("b", "latest", name), ` ${text}`)));
  byId("position").textContent =
    cut ? say("cutPosition", { step: current, last: lastStep() }) : `${current} / ${lastStep()}`;
  byId("slider").max = lastStep();
  byId("slider").value = current;
  byId("view").value = view;
  light(byId("source"), byId("source").children[step.line - 1]);
  light(byId("tree"), treeNodes.get([step.begun, ...stack].find((call) => treeNodes.has(call))));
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
  if (current === lastStep()) return pause();
  timer = setTimeout(() => {
    show(current + 1);
    playOn();
  }, 700 / byId("speed").value);
}

function togglePlay() {
  if (timer !== null) return pause();
  if (current === lastStep()) show(0);
  byId("play").textContent = say("pause");
  playOn();
}

// It stays at the same moment, or at the nearest one before it.
function switchTo(name) {
  const now = current === lastStep() ? Infinity : steps[current].moment;
  view = name;
  steps = views[view].steps;
  const later = steps.findIndex((step, index) => index === lastStep() || step.moment > now);
  goTo(now === Infinity ? lastStep() : later - 1);
}

// To the next step that passes the test, from the start again if need be. False if none does.
function runTo(isWanted) {
  const ahead = steps.findIndex((step, index) => index > current && isWanted(step));
  const found = ahead < 0 ? steps.findIndex(isWanted) : ahead;
  if (found >= 0) goTo(found);
  return found >= 0;
}

function runToLine(line) {
  const isThere = (step) => step.line === line;
  if (runTo(isThere)) return;
  if (!views.lines.steps.some(isThere)) {
    byId("detail").textContent = say("notReached", { line });
    return;
  }
  switchTo("lines");
  runTo(isThere);
}

function goToCall(call) {
  const begins = (step) => step.begun === call;
  if (!steps.some(begins)) switchTo("calls");
  runTo(begins);
  scrollTo(0, 0);
}

function nextSolution() {
  const found = steps.findIndex((step, index) => index > current && step.solution);
  goTo(found < 0 ? lastStep() : found);
}

const keys = {
  ArrowLeft: () => goTo(current - 1),
  ArrowRight: () => goTo(current + 1),
  Home: () => goTo(0),
  End: () => goTo(lastStep()),
  " ": togglePlay,
  o: () => goTo(steps[current].over),
  n: nextSolution,
  l: () => switchTo(view === "lines" ? "calls" : "lines"),
};
const buttons = { back: "ArrowLeft", step: "ArrowRight", play: " ", over: "o", solution: "n" };

document.addEventListener("keydown", (event) => {
  const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  const isForTheControl = event.key === " " && event.target.matches("button, select");
  if (!action || isForTheControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
for (const [id, key] of Object.entries(buttons)) byId(id).addEventListener("click", keys[key]);
byId("slider").addEventListener("input", (event) => goTo(Number(event.target.value)));
byId("view").addEventListener("change", (event) => switchTo(event.target.value));
// The browser's Back may put old values into the controls.
addEventListener("pageshow", () => setTimeout(() => show(current)));

byId("tree").append(new DOMParser().parseFromString(replay.tree, "image/svg+xml").documentElement);
for (const node of byId("tree").querySelectorAll("[data-step]")) {
  const call = views.calls.steps[node.dataset.step].begun;
  treeNodes.set(call, node);
  node.addEventListener("click", () => goToCall(call));
}
document.title = byId("title").textContent = replay.title;
byId("summary").textContent = replay.notes.join(" ");
byId("solution").hidden = !views.calls.steps.some((step) => step.solution);
showSource(byId("source"), replay.source);
[...byId("source").children].forEach((line, index) =>
  line.addEventListener("click", () => getSelection().isCollapsed && runToLine(index + 1)));
show(0);
