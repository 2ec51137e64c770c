// Runs within a replay's page. Each function lists what is wrong with it.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const boxOf = (element) => element.getBoundingClientRect();

// Drawing takes time, so of a long view only some steps are drawn, with the last.
function* someStepsShown(most) {
  for (const name of Object.keys(views)) {
    const last = views[name].steps.length - 1;
    for (let part = 0; part <= Math.min(most, last); ++part) {
      goToIn(name, Math.round((part * last) / Math.min(most, last)));
      yield `${name} ${current}`;
    }
  }
}

function overlapping(labels) {
  const boxes = labels.map(boxOf);
  const meet = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  return labels.filter((_, at) => boxes.slice(0, at).some((box) => meet(box, boxes[at])))
    .map((label) => `${label.textContent} meets another label`);
}

function layoutFaults(most) {
  const faults = overlapping(all("#tree svg > text"));
  for (const label of all("#tree [data-step] text").slice(0, 500)) {
    const [text, frame] = [label, label.parentNode.querySelector("rect")].map(boxOf);
    if (text.left < frame.left || text.right > frame.right) faults.push(`${label.textContent} sticks out`);
  }
  for (const where of someStepsShown(most)) {
    const found = all("html, #controls, #words, #picture, #state, #source")
      .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `#${box.id} is too wide`);
    found.push(...overlapping(all(".nodes text")));
    const changed = all("#values dt").map((name) => name.matches(".latest"));
    if (changed.lastIndexOf(true) > changed.filter(Boolean).length - 1) found.push("changes come late");
    const isWide = innerWidth > 860;
    const fold = Math.min(innerHeight, boxOf(byId("state")).bottom);
    found.push(...all("#values dt.latest").filter((name) => isWide && boxOf(name).top + 16 > fold)
      .map((name) => `${name.textContent} is below the fold`));
    for (const value of all("#values dd")) {
      const [outer, item] = [value, value.querySelector(".row .latest") ?? value].map(boxOf);
      if (item.top < outer.top - 1 || item.top > outer.bottom) found.push("a changed item is out of view");
    }
    if (!isWide && all("#picture figure.grid").some((it) => boxOf(it).bottom > boxOf(byId("picture")).bottom + 1)) {
      found.push("a table is cut off");
    }
    faults.push(...found.map((fault) => `${where}: ${fault}`));
  }
  return faults;
}

// Each rule is given a picture and the real values, and yields [name, as drawn, as it really is].
const RULES = {
  *queens({ grid, facts }, real) {
    const n = grid.length;
    const cols = grid.map((row) => row.findIndex(([text]) => text === "Q")).filter((col) => col >= 0);
    const taken = (name) => real(name).flat().flatMap((flag, at) => (flag === "true" ? [at] : []));
    const sorted = (numbers) => [...numbers].sort((a, b) => a - b);
    if (real("board")) yield ["board", grid.map((row) => row.map(([text]) => text)), real("board")];
    if (real("columnOf")) yield ["columnOf", cols, real("columnOf")[0].slice(0, cols.length)];
    const lines = { columns: (col) => col, diagonals: (col, row) => row - col + n - 1, antiDiagonals: (col, row) => row + col };
    for (const [name, lineOf] of Object.entries(lines)) {
      if (real(name, "list")) yield [name, sorted(cols.map(lineOf)), taken(name)];
    }
    if (real("columns", "scalar")) {
      // A mask takes in its call's own queen only in the next call.
      const [columns, queen] = [real("columns"), real("queen") ?? 0].map(Number);
      const drawn = cols.reduce((mask, col) => mask | (1 << col), 0);
      yield ["columns", drawn, drawn === columns ? columns : columns | queen];
    }
    if (real("solutions") && facts.length === 1) yield ["solutions", facts[0][1], real.count("solutions")];
  },

  *sudoku({ grid }, real) {
    const digits = grid.map((row) => row.map(([text]) => text));
    const copies = ["guess.digits", "grid.digits"].filter((name) => real(name))
      .map((name) => real(name)[0].map((digit) => (digit === "0" ? "" : digit)));
    // Of a copy and its original, the picture is the one that the search goes on with.
    if (copies.length) yield ["digits", digits, copies.find((copy) => `${copy}` === `${digits}`)];
    else if (real("board") && !real("grid.emptyCells")) yield ["board", digits, real("board")];
    if (real("inRow", "grid")) {
      yield ["inRow", digits.map((row) => row.filter(Boolean).sort()),
        real("inRow").map((flags) => flags.flatMap((flag, digit) => (flag ? [digit] : [])))];
    }
    for (const name of ["used.inRow", "inRow"].filter((each) => real(each, "list"))) {
      const maskOf = (row) => row.filter(Boolean).reduce((mask, digit) => mask | (1 << (digit - 1)), 0);
      yield [name, digits.map(maskOf), real(name)];
    }
  },

  *trip({ graph, node }, real) {
    const flights = (styles) => graph.filter(([, , style]) => styles.includes(style))
      .map(([from, to]) => `${from}:${to}`).sort();
    if (real("unusedTickets") && real("trip")) {
      const left = real("unusedTickets").flatMap(([from, ...others]) =>
        [...others.join(" ").matchAll(/([A-Z]{3})(?:: (\d+))?/g)]
          .flatMap(([, to, count]) => Array(Number(count ?? 1)).fill(from + to)));
      yield ["unusedTickets", flights(["open", "undone", "ruled-out"]), left.sort()];
    }
    if (real("ticketsLeft")) {
      const trip = real("trip")[0];
      yield ["trip", [node, flights(["chosen", "latest"])],
        [trip.at(-1), trip.slice(1).map((to, at) => `${trip[at]}:${to}`).sort()]];
    }
  },
};

// The values that differ from the picture at some step, and how many were held against it.
function disagreements(rule) {
  const names = new Set();
  let compared = 0;
  for (const { steps: listed } of Object.values(views)) {
    // Before the first marker, the code is still filling its tables.
    const start = listed.findIndex((step) => step.frame && step.frame !== listed[0].frame);
    for (const step of listed.slice(start).filter((each) => each.frame)) {
      const [grid, , graph, node, facts] = step.frame;
      const real = (name, shape) => step.names.includes(name) &&
        (step[`=${name}`][0] === (shape ?? step[`=${name}`][0])) ? step[`=${name}`][2][0] : undefined;
      real.count = (name) => step[`=${name}`][3];
      for (const [name, drawn, really] of RULES[rule]({ grid, graph, node, facts }, real)) {
        ++compared;
        if (`${drawn}` !== `${really}`) names.add(name);
      }
    }
  }
  return [[...names].sort(), compared];
}
