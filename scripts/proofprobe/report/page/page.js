"use strict";

// Users' text enters the page only through `element`, as text nodes.

const PAGE_ROWS = 25;
const MORE_ROWS = 1000;
const RULES = {
  fa: ">", ba: "<", fc: ">B", bc: "<B", fx: ">B×", bx: "<B×", gfc: ">B²", gbx: "<B²×", tr: "T",
};
const STATUSES = ["proved", "unproved", "predicted", "unparsed", "limit", "error"];
const LABELS = ["entailment", "contradiction", "neutral"];
const OUTCOMES = {
  all: () => true,
  right: (system, n) => system.right[n],
  wrong: (system, n, index) => index.gold[n] && !system.right[n],
  "proved with axioms": (system, n) => system.status[n] === "proved" && system.axioms[n],
  ...Object.fromEntries(STATUSES.map((name) => [name, (system, n) => system.status[n] === name])),
  ...Object.fromEntries(LABELS.map((name) => [name, (system, n) => system.label[n] === name])),
};

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const unpacked = new Map();

/** The data that packing.py put on an element, decompressed on first use. */
function unpack(holder) {
  if (!unpacked.has(holder)) {
    const bytes = Uint8Array.from(atob(holder.dataset.packed), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(holder, new Response(stream).json());
  }
  return unpacked.get(holder);
}

async function showMore(button) {
  const rows = await unpack(button);
  const body = button.previousElementSibling.querySelector("tbody");
  const classes = [...body.rows[0].cells].map((cell) => cell.className);
  for (const row of rows.slice(body.rows.length, body.rows.length + MORE_ROWS)) {
    const cells = row.map((text, n) => element("td", text.length > 45 ? "prose" : classes[n], text));
    body.append(element("tr", "", ...cells));
  }
  button.textContent = `Show more (${body.rows.length} of ${rows.length} rows shown)`;
  button.hidden = body.rows.length === rows.length;
}

function drawDerivation(steps) {
  if (!steps.length) return element("p", "", "No derivation for this sentence.");
  const grid = element("div", "derivation");
  const place = (node, row, first, width) => {
    node.style.gridArea = `${row} / ${first + 1} / auto / span ${width}`;
    grid.append(node);
  };
  for (const [first, width, level, category, name] of steps) {
    if (level === 0) place(element("div", "word", name), 1, first, width);
    const rule = element("span", "rule", level === 0 ? "" : (RULES[name] ?? name));
    place(element("div", "step", rule, element("code", "", category)), level + 2, first, width);
  }
  return grid;
}

function answer(index, system, n, prefix = "") {
  const mark = index.gold[n] && (system.right[n] ? "right" : "wrong");
  return element("span", mark, prefix + system.label[n]);
}

async function describe({ holder, index, system }, n) {
  const size = Number(byId("problems").dataset.block);
  const block = await unpack(holder.children[Math.floor(n / size)]);
  const details = Object.hasOwn(block.systems, system.name) && block.systems[system.name][n % size];
  const parts = [];
  const add = (title, nodes) => nodes.length && parts.push(element("h4", "", title), ...nodes);
  const lines = (texts) => texts.filter(Boolean).map((text) => element("pre", "", text));
  const answers = index.systems.map((each) => answer(index, each, n, `${each.name}: `));
  add("Answers", [element("div", "answers", ...answers)]);
  add("Reason", lines([system.reason[n]]));
  if (!details) {
    add("Axioms", lines([system.axioms[n]]));
    return [...parts, element("p", "", `${system.name} keeps no derivations or proofs of its own.`)];
  }
  const drawings = details.derivations.map((number) => drawDerivation(block.drawings[number]));
  add(details.parser ? `Derivations (${details.parser})` : "Derivations", drawings);
  add("Formulas", lines(details.formulas));
  add("Axioms", lines([details.axioms.join("\n")]));
  add("Nothing supplied", lines([details.missing.join(", ")]));
  add("Proof", lines([details.proof]));
  return parts;
}

async function toggle(view, row, n) {
  const opens = row.ariaExpanded !== "true";
  row.ariaExpanded = String(opens);
  if (!opens) return row.nextElementSibling.remove();
  const cell = Object.assign(element("td", ""), { colSpan: row.cells.length });
  row.after(element("tr", "opened", cell));
  cell.append(...(await describe(view, n)));
}

function problemRow(view, n) {
  const { index, system } = view;
  const texts = [index.id[n], index.premises[n], index.hypothesis[n], index.gold[n]];
  const cells = [...texts, answer(index, system, n), system.status[n]];
  const row = element("tr", "problem", ...cells.map((content) => element("td", "", content)));
  row.tabIndex = 0;
  row.onclick = () => toggle(view, row, n);
  row.onkeydown = (event) => event.key === "Enter" && row.click();
  return row;
}

function showPage(view, first) {
  const { holder, index, matches } = view;
  const shown = matches.slice(first, first + PAGE_ROWS);
  byId("list").tBodies[0].replaceChildren(...shown.map((n) => problemRow(view, n)));
  const total = Number(holder.dataset.total);
  const cut = total > index.id.length ? ` This page holds the first ${index.id.length} of ${total}.` : "";
  const range = `${first + 1} to ${first + shown.length} of ${matches.length} problems. Click one to open it.`;
  byId("count").textContent = (shown.length ? range : "No problem matches.") + cut;
  for (const [id, start] of [["previous", first - PAGE_ROWS], ["next", first + PAGE_ROWS]]) {
    byId(id).disabled = start < 0 || start >= matches.length;
    byId(id).onclick = () => showPage(view, start);
  }
}

/** Offer these choices, and keep the present one if it is among them. */
function offer(select, names, preferred) {
  if ([...select.options].map((option) => option.value).join() === names.join()) return;
  const chosen = [select.value, preferred, names[0]].find((name) => names.includes(name));
  select.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
}

async function filter() {
  const holder = byId("data").children[byId("dataset").selectedIndex];
  const index = await unpack(holder);
  if (holder.dataset.name !== byId("dataset").value) return; // another was chosen meanwhile
  offer(byId("system"), index.systems.map((system) => system.name), "precise");
  const system = index.systems[byId("system").selectedIndex];
  index.text ??= index.id.map((id, n) => `${id} ${index.premises[n]} ${index.hypothesis[n]}`.toLowerCase());
  const words = byId("text").value.normalize().toLowerCase().split(/\s+/).filter(Boolean);
  const has = (n, word) => index.text[n].includes(word) || system.axioms[n].toLowerCase().includes(word);
  const fits = OUTCOMES[byId("outcome").value];
  const matches = [...index.id.keys()].filter(
    (n) => fits(system, n, index) && words.every((word) => has(n, word)),
  );
  showPage({ holder, index, system, matches }, 0);
}

for (const button of document.querySelectorAll(".more")) button.onclick = () => showMore(button);
offer(byId("dataset"), [...byId("data").children].map((holder) => holder.dataset.name));
offer(byId("outcome"), Object.keys(OUTCOMES));
for (const id of ["dataset", "system", "outcome", "text"]) byId(id).oninput = filter;
filter();
