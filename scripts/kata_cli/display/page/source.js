// The solution's text, coloured, with one line lit.

const KEYWORDS = `auto bool break case char class const constexpr continue default delete do double
  else false for if int long namespace new nullptr private public return short signed static struct
  switch template this true typedef unsigned using void while`.split(/\s+/).join("|");
const TOKENS = new RegExp(
  String.raw`(?<comment>//.*|/\*[^]*?\*/)|(?<literal>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b\d[\w']*)` +
  String.raw`|(?<keyword>^[ \t]*#\w+|\b(?:${KEYWORDS})\b)|\w+|[^]`, "gm");

function showSource(list, text) {
  let line = list.appendChild(html("li", ""));
  for (const token of text.trimEnd().matchAll(TOKENS)) {
    const kind = Object.keys(token.groups).find((name) => token.groups[name]);
    token[0].split("\n").forEach((part, index) => {
      if (index > 0) line = list.appendChild(html("li", ""));
      line.append(kind ? html("span", kind, part) : part);
    });
  }
  list.normalize();
}

// Scrolls only `box`, never the page, and only if the elements are near an edge.
function keepInView(box, first, last = first) {
  const [outer, inner, end] = [box, first, last].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top + 16 || end.bottom > outer.bottom - 24) {
    const toMiddle = (inner.top + end.bottom - outer.top - outer.bottom) / 2;
    box.scrollTop += Math.min(toMiddle, inner.top - outer.top - 2);
  }
  if (inner.left < outer.left || inner.right > outer.right) {
    box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
}

function light(box, elements) {
  for (const each of box.querySelectorAll(".lit")) each.classList.remove("lit");
  for (const each of elements) each.classList.add("lit");
  if (elements.length) keepInView(box, elements[0], elements.at(-1));
}
