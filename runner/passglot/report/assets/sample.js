// The dialog that shows the samples of one problem in one language.
"use strict";

const MOST_CHIPS = 1000;
const spoken = (status) => status.replaceAll("_", " ");
const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const shellWord = (text) => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

function tinted(made, tint) {
  made.classList.add("tinted");
  made.style.setProperty("--tint", tint);
  return made;
}

function openSamples(cell, wantedStatus) {
  const details = own(data.details[cell.language], cell.problem) ?? {};
  const statuses = [...cell.verdicts].map((digit) => data.statuses[digit]);
  const numbers = [...statuses.keys()].filter((number) => number < MOST_CHIPS || details[number]);
  const select = (chosen) => {
    chips.forEach((chip, n) => chip.setAttribute("aria-pressed", numbers[n] === chosen));
    byId("detail").replaceChildren(...describe(cell, chosen, statuses[chosen], details[chosen]));
  };
  const chips = numbers.map((number) => tinted(element("button", {
    className: details[number] ? "" : "absent",
    title: spoken(statuses[number]),
    onclick: () => select(number),
  }, `${number}`), `var(--${statuses[number]})`));

  const isWanted = (n) => (wantedStatus ? statuses[n] === wantedStatus : statuses[n] !== "passed");
  const first = [(n) => isWanted(n) && details[n], isWanted, () => true]
    .map((test) => numbers.find(test))
    .find((number) => number !== undefined);
  byId("sample-title").textContent = `${cell.problem} in ${cell.language}: ${cell.summary}`;
  byId("chips").replaceChildren(...(chips.length > 1 ? chips : []));
  select(first);
  byId("sample").showModal();
}

function describe(cell, number, status, detail) {
  const block = (kind, title, content) => element("div", { className: kind },
    element("h3", {}, title), typeof content === "string" ? element("pre", {}, content) : content);
  const verdict = tinted(element("span", { className: "verdict" }, spoken(status)), `var(--${status})`);
  const notes = [`sample ${number}`, ...(detail?.notes ?? [])].join(" · ");
  const command = ["passglot", "show", data.folder, cell.problem, "-l", cell.language, "--sample", `${number}`];
  return [
    element("p", {}, verdict, element("small", {}, notes)),
    !detail && element("p", { className: "notice" }, "This sample's detail is left out, to keep the page small."),
    detail?.case && element("div", { className: "case" }, ...Object.entries(detail.case).map(
      ([part, value]) => block(part, part[0].toUpperCase() + part.slice(1), value))),
    detail?.message && block("message", status === "compile_error" ? "Compiler's message" : "Message", detail.message),
    detail?.program && block("program", "Program", listing(detail.program, detail.spans)),
    detail?.reply && block("reply", "The model's reply", detail.reply),
    block("command", "In a terminal", command.map(shellWord).join(" ")),
  ].filter(Boolean);
}

function listing(program, spans) {
  const characters = [...program]; // the lengths count code points
  const source = element("pre", { className: "source" });
  let start = 0;
  for (const [, kind, length] of spans.matchAll(/([a-z])(\d+)/g)) {
    source.append(element("span", { className: kind }, characters.slice(start, start += +length).join("")));
  }
  const numbers = program.replace(/\n$/, "").split("\n").map((_, index) => index + 1).join("\n");
  return element("div", { className: "listing" }, element("pre", { className: "numbers" }, numbers), source);
}

byId("sample").onclick = ({ target }) => target === byId("sample") && target.close();
