"use strict";

const byId = id => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), {className, textContent: text ?? ""});
}

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const target = byId("target").value;
  const tone = byId("tone").value;
  const changes = all("article");
  const reached = new Set();
  for (const change of changes) {
    const targets = change.dataset.targets.split("\n");
    change.searched ??= `${change.textContent} ${change.dataset.targets}`.toLowerCase();
    change.hidden = (target && !targets.includes(target)) || (tone && change.dataset.tone !== tone)
      || !words.every(word => change.searched.includes(word));
    if (!change.hidden) targets.forEach(name => reached.add(name));
  }
  for (const panel of all(".target")) {
    panel.hidden = target ? panel.dataset.name !== target : (tone || words.join("")) && !reached.has(panel.dataset.name);
    if (target && !panel.hidden) panel.open = true;
  }
  byId("shown").textContent = `${changes.filter(change => !change.hidden).length} of ${changes.length} shown`;
}

/** Turns a block of text into a list of lines that can be chosen. */
function addLines(pane, text, prefix) {
  return text.replace(/\n$/, "").split("\n").map((content, index) => {
    const line = element("div", /^ *\d+ \+/.test(content) ? "plus" : "", content);
    Object.assign(line, {id: `${prefix}-${index + 1}`, partners: []});
    line.setAttribute("role", "option");
    return pane.appendChild(line);
  });
}

function bringIntoView(line, centred) {
  const pane = line.parentElement;
  const heading = 2 * line.offsetHeight;
  const top = line.offsetTop - pane.scrollTop;
  if (top < heading || top + line.offsetHeight > pane.clientHeight) {
    pane.scrollTop = line.offsetTop - (centred ? pane.clientHeight / 2 : top < heading ? heading : pane.clientHeight - line.offsetHeight);
  }
}

function choose(line, centred) {
  for (const other of all(".marked, [aria-selected]", line.closest(".sides"))) {
    other.classList.remove("marked");
    other.removeAttribute("aria-selected");
  }
  line.setAttribute("aria-selected", "true");
  line.parentElement.setAttribute("aria-activedescendant", line.id);
  line.partners.forEach(partner => partner.classList.add("marked"));
  bringIntoView(line, centred);
  if (line.partners.length) bringIntoView(line.partners[0], true);
}

function makeSide(title) {
  const pane = Object.assign(element("pre", ""), {tabIndex: 0});
  pane.setAttribute("role", "listbox");
  pane.setAttribute("aria-label", title);
  pane.addEventListener("click", event => event.target.partners && choose(event.target));
  pane.addEventListener("keydown", event => {
    const lines = all("[role=option]", pane);
    const at = lines.indexOf(pane.querySelector("[aria-selected]") ?? pane.querySelector(".marked"));
    const starts = lines.flatMap((line, index) => line.matches(".plus:not(.plus + .plus)") ? [index] : []);
    const next = {
      ArrowDown: at + 1, ArrowUp: at - 1, PageDown: at + 20, PageUp: at - 20, Home: 0, End: lines.length,
      n: starts.find(start => start > at), p: starts.findLast(start => start < at),
    }[event.key];
    if (next === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    choose(lines[Math.max(0, Math.min(next, lines.length - 1))], !event.key.startsWith("Arrow"));
  });
  const side = element("div", "");
  side.append(element("span", "quiet", title), pane);
  return side;
}

/** Puts the templates beside an output, the first time that it is opened. */
function build(listing) {
  if (listing.lines) return;
  const [left, right] = [makeSide("Template"), makeSide("Output")];
  const written = {};
  for (const link of all(".from a", listing)) {
    const id = link.hash.replace("#template-", "");
    left.lastChild.append(element("div", "file", link.textContent));
    written[id] = addLines(left.lastChild, byId(`template-${id}`).lastChild.textContent, `${listing.id}-${id}`);
  }
  const text = listing.querySelector("pre");
  listing.lines = addLines(right.lastChild, text.textContent, listing.id);
  listing.dataset.sources.split(" ").forEach((sources, index) => {
    for (const [id, number] of sources.split(",").map(source => source.split(":"))) {
      const source = written[id]?.[number - 1];
      source?.partners.push(listing.lines[index]);
      if (source) listing.lines[index].partners.push(source);
    }
  });
  const sides = element("div", "sides");
  sides.append(left, right);
  text.replaceWith(sides);
  listing.querySelector(".from").textContent = "Choose a line, by click or arrow keys, to mark its lines on the other side; n and p go from change to change.";
  choose(listing.lines.find(line => /^ *\d+ [+^]/.test(line.textContent)) ?? listing.lines[0], true);
}

/** A link leads to its place even where that is folded or filtered away. */
function reveal(place, line) {
  if (place.closest("[hidden]")) {
    byId("filters").reset();
    filter();
  }
  for (let fold = place.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  if (place.matches(".listing")) {
    build(place);
    if (place.lines[line - 1]) choose(place.lines[line - 1], true);
    // The browser moves the focus itself as it follows the link, so this waits until it has.
    setTimeout(() => place.lines[0].parentElement.focus({preventScroll: true}));
  }
}

if (byId("filters")) {
  byId("filters").hidden = false;
  byId("filters").addEventListener("input", filter);
  byId("filters").addEventListener("submit", event => event.preventDefault());
  filter();
}
if (byId("templates")) byId("templates").hidden = true;
document.addEventListener("toggle", event => event.target.matches(".listing[open]") && build(event.target), true);
document.addEventListener("click", event => {
  const link = event.target.closest("a");
  if (link) reveal(byId(link.getAttribute("href").slice(1)), link.dataset.line);
});
