// The panel. Calls are numbered as in the data, and a row of the drawing has a range of them.
"use strict";
const [search, findings, count, list, details, data] =
  ["search", "findings", "count", "list", "details", "data"].map(id => document.getElementById(id));
const { calls, stacks } = JSON.parse(data.textContent);
const MOST_LISTED = 1000;
const everything = [...calls.keys()];

const rowOf = [];
const rangeOf = row => row.dataset.calls.split(" ").map(Number);
for (const row of document.querySelectorAll("[data-calls]")) {
  const [first, length] = rangeOf(row);
  for (let at = first; at < first + length; at++) rowOf[at] = row;
}

function describe(at) {
  const [text, stack] = calls[at];
  return `${text}\n\nat ${stacks[stack].join("\n  called from ")}`;
}

function choose(at, scroll = true) {
  document.querySelector(".chosen")?.classList.remove("chosen");
  rowOf[at].classList.add("chosen");
  if (scroll) rowOf[at].scrollIntoView({ block: "center", inline: "nearest" });
  details.textContent = `Call ${at + 1}: ${describe(at)}`;
}

function offer(found, what, label = at => calls[at][0].split("\n")[0]) {
  const listed = found.slice(0, MOST_LISTED);
  list.replaceChildren(...listed.map(at => new Option(`${at + 1}  ${label(at).slice(0, 120)}`, at)));
  const rest = found.length > listed.length ? `. The first ${MOST_LISTED} are listed.` : "";
  count.textContent = `${what}: ${found.length}${rest}`;
}

function next() {
  if (!list.length) return;
  list.selectedIndex = (list.selectedIndex + 1) % list.length;
  choose(Number(list.value));
}

// Repeats of a finding at one place are offered once.
const seen = new Set();
const ids = at => calls[at][2].map(([severity, id]) => `${severity}: [${id}]`).join(" ");
const flagged = everything.filter(at => {
  const key = `${calls[at][1]} ${ids(at)}`;
  return calls[at][2].length && !seen.has(key) && seen.add(key);
});
const offerFindings = () =>
  offer(flagged, "Calls with findings", at => `${ids(at)} ${stacks[calls[at][1]][0]}`);

findings.textContent = `Next finding (${flagged.length})`;
findings.disabled = !flagged.length;
findings.onclick = () => {
  if (!count.textContent.startsWith("Calls with findings")) offerFindings();
  next();
};

let texts;
search.oninput = () => {
  texts ??= everything.map(at => describe(at).toLowerCase());
  const words = search.value.toLowerCase().split(/\s+/);
  offer(everything.filter(at => words.every(word => texts[at].includes(word))), "Matches");
};
search.onkeydown = event => event.key === "Enter" && next();
list.onchange = () => choose(Number(list.value));

document.querySelector("main").onclick = event => {
  const row = event.target.closest("[data-calls]");
  if (!row) return;
  const [first, length] = rangeOf(row);
  if (length > 1) offer(everything.slice(first, first + length), "Folded calls");
  choose(first, false);
};

if (flagged.length) offerFindings();
else offer(everything, "Calls");
