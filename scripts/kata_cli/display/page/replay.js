// Shows one step at a time. data.py says how the steps are stored.

const byId = (id) => document.getElementById(id);
const replay = JSON.parse(byId("data").textContent);
const { calls, views, amongLines } = replay;
const MOST_BOARDS = 12;
const MOST_CALLS = 12;

// An entry refers only to those before it.
const table = [];
for (const entry of replay.table) {
  const items = (Array.isArray(entry) ? entry : entry?.of)?.map((number) => table[number]);
  table.push(entry?.of ? items.flat() : items ?? entry);
}
for (const each of Object.values(views)) {
  const fields = {};
  each.steps = each.steps.map((number) => {
    const changes = table[number];
    for (let at = 0; at < changes.length; at += 2) fields[changes[at]] = changes[at + 1];
    return { ...fields };
  });
}

const treeNodes = new Map();  // by their calls
let view = replay.view;
let steps = views[view].steps;
let current = 0;
let lineLeft = null;  // the step among the lines from which the view was just switched
let timer = null;

const lastStep = () => steps.length - 1;

// One of words.py's messages, with its fields filled in.
const say = (name, fields) => replay.words[name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);
const notify = (name, fields) => { byId("notice").textContent = say(name, fields); };

// Each cell becomes [text, style].
function valueOf(step, name) {
  const [shape, box, texts, length] = step[`=${name}`];
  const changed = step.changed.find((each) => each[0] === name)?.[1];
  const blocks = texts.map((rows) => rows.map((row) => row.map((text) => [text, "given"])));
  for (const [block, row, col] of changed ?? []) {
    blocks[block][row][col][1] = texts[block][row][col] ? "latest" : "undone";
  }
  return { name, shape, changed, box, blocks, length, size: texts.flat(2).join(" ").length };
}

function drawValue({ shape, box, blocks, length }, isSmall) {
  if (shape === "grid") return [drawGrid(blocks[0], box, isSmall)];
  if (shape === "grids") {
    const boards = blocks.slice(-MOST_BOARDS).map((each) => drawGrid(each, 0, true));
    const first = blocks.length - boards.length + 1;
    const total = say(boards.length < length ? "someBoards" : "allBoards",
      { count: length, first, last: blocks.length });
    return [total, html("div", "boards", ...boards)];
  }
  return (blocks[0].length ? blocks[0] : [[]]).map((row) => html("div", "row",
    ...row.map(([text, style]) => html("span", style, text)), row.length ? "" : say("empty")));
}

// What has changed comes first, and of that the short values, so that a long one hides none.
function changedFirst(one, other) {
  return one.changed && other.changed ? one.size - other.size : !one.changed - !other.changed;
}

function showValues(step) {
  const values = step.names.map((name) => valueOf(step, name));
  const [grid, box, graph, node, facts] = step.frame ?? [];
  const shapes = step.arrays.map(drawArray);
  if (step.nodes.length) shapes.push(drawNodes(step.nodes));
  shapes.push(...values.filter(({ name }) => step.grids.includes(name)).map((value) =>
    html("figure", value.shape, html("figcaption", "", value.name), ...drawValue(value, false))));
  if (step.frame) shapes.push(grid.length ? drawGrid(grid, box, false) : drawGraph(graph, node));
  byId("picture").replaceChildren(...shapes);
  byId("facts").replaceChildren(
    ...(facts ?? []).map(([label, text]) => html("div", "", html("dt", "", label), html("dd", "", text))));
  const drawn = [...step.grids, ...step.arrays.map(([name]) => name)];
  const others = values.filter(({ name }) => !drawn.includes(name)).sort(changedFirst);
  byId("values").replaceChildren(...others.map((value) => html("div", value.shape,
    html("dt", value.changed ? "latest" : "", value.name), html("dd", "", ...drawValue(value, true)))));
  // The long values share the room, and each scrolls to its first change.
  const long = others.filter(({ changed, size }) => changed && size > 80);
  byId("values").style.setProperty("--sharing", Math.max(long.length, 2));
  for (const value of byId("values").querySelectorAll("dd:has(.row .latest)")) {
    keepInView(value, value.querySelector(".latest"));
  }
  byId("state").scrollTop = 0;
}

function callsInProgress(innermost) {
  const all = [];
  for (let at = innermost; at >= 0; at = calls[at][1]) all.push(at);
  return all;
}

function showStack(stack) {
  const labels = stack.map((call) => table[calls[call][0]]);
  const hidden = labels.length - MOST_CALLS;
  if (hidden > 0) labels.splice(MOST_CALLS - 1, hidden, say("moreCalls", { count: hidden }));
  byId("stack").replaceChildren(...labels.map((label) => html("li", "", label)));
}

const isOn = ({ lit }, first, last) => lit[0] <= last && first <= lit[1];

function show(index) {
  current = Math.max(0, Math.min(lastStep(), index));
  const step = steps[current];
  const { cut } = views[view];
  const stack = callsInProgress(step.call);
  lineLeft = null;
  showValues(step);
  showStack(stack);
  byId("notice").textContent = "";
  byId("caption").textContent = step.words[0];
  byId("detail").textContent = [current === lastStep() ? cut : "", step.words[1]].join(" ");
  byId("position").textContent =
    cut ? say("cutPosition", { step: current, last: lastStep() }) : `${current} / ${lastStep()}`;
  byId("slider").max = lastStep();
  byId("slider").value = current;
  byId("view").value = view;
  light(byId("source"), [...byId("source").children].filter((_, at) => isOn(step, at + 1, at + 1)));
  light(byId("tree"), [step.begun, ...stack].flatMap((call) => treeNodes.get(call) ?? []).slice(0, 1));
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

function goToIn(name, index) {
  view = name;
  steps = views[view].steps;
  goTo(index);
}

// This moment as a step of that view. It is null past the last line that was recorded.
function nowIn(name) {
  if (name === view) return current;
  if (current === lastStep()) return views[name].steps.length - 1;
  if (name === "lines") return lineLeft ?? amongLines[current];
  return amongLines.findLastIndex((line) => line !== null && line <= current);
}

function switchTo(name) {
  const [from, to] = [current, nowIn(name)];
  const isBetween = view === "lines" && name === "calls" && from < lastStep() && amongLines[to] !== from;
  goToIn(to === null ? view : name, to ?? from);
  if (to === null) notify("noLines");
  if (isBetween) {
    lineLeft = from;
    notify("nearest");
  }
}

// Forward in this view, or else among the lines. Only then does it begin again at the start.
function runToLine(line) {
  const hasSteps = views.lines.steps.some((step) => isOn(step, line, line));
  const [first, last] = (!hasSteps && replay.governed[line]) || [line, line];
  for (const wraps of [false, true]) {
    for (const name of [view, "lines"]) {
      const now = wraps ? -1 : nowIn(name) ?? Infinity;
      const found = views[name].steps.findIndex((step, at) => at > now && isOn(step, first, last));
      if (found < 0) continue;
      goToIn(name, found);
      return wraps && notify("wrapped", { line });
    }
  }
  notify("notReached", { line });
}

function goToCall(call) {
  const begins = (step) => step.begun === call;
  const name = steps.some(begins) ? view : "calls";
  goToIn(name, views[name].steps.findIndex(begins));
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
  o: () => goTo(current + steps[current].over),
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

byId("tree").append(byId("drawn").content);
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
