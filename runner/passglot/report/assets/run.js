// The charts and the table of problems in a run's report.
"use strict";

const PAGE_ROWS = 25;
const ZERO = "0".charCodeAt(0);

function tally(verdicts) {
  const counts = data.statuses.map(() => 0);
  for (let n = 0; n < verdicts.length; n++) counts[verdicts.charCodeAt(n) - ZERO]++;
  return counts;
}

const countOf = (counts, status) => counts[data.statuses.indexOf(status)];
const scoredOf = (counts) => counts.reduce((sum, n) => sum + n) - countOf(counts, "skipped") - countOf(counts, "error");
const totals = data.languages.map((language) => tally(language.verdicts.join("")));
const present = data.statuses.filter((status) => totals.some((each) => countOf(each, status)));

function makeCell(problem, language, verdicts) {
  const counts = tally(verdicts);
  const [passed, scored] = [countOf(counts, "passed"), scoredOf(counts)];
  const summary = scored ? `${passed} of ${scored} passed` : "not scored";
  return { problem, language, verdicts, counts, passed, scored, summary, rate: scored ? passed / scored : null };
}

const problems = data.problems.map((problem, position) => ({
  problem,
  position,
  cells: data.languages.map(({ code, verdicts }) => makeCell(problem, code, verdicts[position])),
}));
const view = { sortBy: "problem", sign: 1, rows: PAGE_ROWS, problems: [], languages: [] };

function drawCharts() {
  const names = data.languages.map(({ code, partial }) => (partial ? `${code} (partial)` : code));
  const ks = [...new Set(data.languages.flatMap(({ scores }) => Object.keys(scores)))];
  const height = `${80 + names.length * Math.max(names.length > 8 ? 18 : 28, 8 * ks.length)}px`;
  byId("scores-chart").style.height = byId("failures-chart").style.height = height;
  const yaxis = { type: "category", categoryarray: names.map(label), range: [names.length - 0.5, -0.5], dtick: 1, ticksuffix: " " };

  plot("scores-chart", ks.map((k) => intervalTrace(
    `pass@${k}`,
    data.languages.flatMap(({ scores }, n) => (scores[k] ? [[names[n], ...scores[k]]] : [])),
    "x",
  )), { scattermode: "group", scattergap: 0.55, yaxis, xaxis: { range: [-0.02, 1.02], tickformat: ".0%" } });

  const failures = present.filter((status) => !["passed", "skipped", "error"].includes(status));
  if (!failures.length) return byId("failures-chart").append("No scored sample failed.");
  plot("failures-chart", failures.map((status) => ({
    type: "bar",
    orientation: "h",
    name: spoken(status),
    marker: { color: colour(status) },
    y: names.map(label),
    x: totals.map((each) => countOf(each, status) / (scoredOf(each) || 1)),
    customdata: totals.map((each) => countOf(each, status)),
    hovertemplate: "%{customdata:,} samples, %{x:.1%}",
  })), { barmode: "stack", yaxis, xaxis: { tickformat: ".0%" } });
}

function drawHeatMap() {
  const target = byId("heat-map");
  const cells = view.languages.map((_, n) => view.problems.map((row) => row.cells[n]));
  const step = Math.ceil(view.problems.length / 20);
  const ticks = [...view.problems.keys()].filter((n) => n % step === 0);
  target.style.minWidth = `${Math.min(6 * view.problems.length + 60, 8000)}px`;
  target.style.height = `${36 + cells.length * (cells.length > 8 ? 16 : 26)}px`;
  return plot(target, [{
    type: "heatmap",
    z: cells.map((line) => line.map((cell) => cell.rate)),
    text: cells.map((line) => line.map((cell) => label(`${cell.problem} in ${cell.language}: ${cell.summary}`))),
    hoverinfo: "text",
    hoverongaps: false,
    colorscale: [[0, colour("none")], [0.5, colour("half")], [1, colour("all")]],
    zmin: 0,
    zmax: 1,
    xgap: view.problems.length > 1000 ? 0 : 1,
    ygap: 2,
    showscale: false,
  }], {
    showlegend: false,
    xaxis: { showgrid: false, ticks: "", tickvals: ticks, ticktext: ticks.map((n) => label(shortName(view.problems[n].problem))) },
    yaxis: { showgrid: false, ticks: "", autorange: "reversed", tickvals: [...cells.keys()], ticktext: view.languages.map((code) => `${label(code)} `) },
  });
}

const shortName = (problem) => problem.replace(/^\D*\//, "").slice(0, 12);

function meanRate(cells) {
  const rates = cells.map((cell) => cell.rate).filter((rate) => rate !== null);
  return rates.length ? rates.reduce((sum, rate) => sum + rate) / rates.length : null;
}

function applyFilters() {
  const [search, language, verdict] = ["search", "language", "verdict"].map((id) => byId(id).value);
  const key = (row) => {
    if (view.sortBy === "problem") return row.position;
    return (view.sortBy === "mean" ? row.mean : row.cells.find((cell) => cell.language === view.sortBy)?.rate) ?? -1;
  };
  view.languages = language ? [language] : data.languages.map(({ code }) => code);
  view.problems = problems
    .filter(({ problem }) => problem.toLowerCase().includes(search.trim().toLowerCase()))
    .map((row) => ({ ...row, cells: row.cells.filter((cell) => view.languages.includes(cell.language)) }))
    .filter(({ cells }) => cells.some(({ verdicts, counts }) => (verdict ? countOf(counts, verdict) : verdicts)))
    .map((row) => ({ ...row, mean: meanRate(row.cells) }))
    .sort((a, b) => view.sign * (key(a) - key(b)));
  view.rows = PAGE_ROWS;
  drawTable();
  return drawHeatMap();
}

function headerCell(name) {
  const header = element("th", {}, element("button", {}, name));
  if (name === view.sortBy) header.setAttribute("aria-sort", view.sign > 0 ? "ascending" : "descending");
  header.onclick = () => {
    Object.assign(view, { sortBy: name, sign: toggleSort(header) });
    applyFilters();
    document.querySelector("#problems [aria-sort] button").focus({ preventScroll: true });
  };
  return header;
}

function cellButton(cell) {
  if (!cell.verdicts) return "";
  const button = element("button", {
    title: `${cell.problem} in ${cell.language}: ${cell.summary}`,
    onclick: () => openSamples(cell, byId("verdict").value),
  }, cell.scored ? `${cell.passed}/${cell.scored}` : "–");
  if (!cell.scored) return tinted(button, "var(--skipped)");
  const end = cell.rate > 0.5 ? "all" : "none";
  return tinted(button, `color-mix(in srgb, var(--${end}) ${Math.abs(200 * cell.rate - 100)}%, var(--half))`);
}

function drawTable() {
  const [table, rows] = [byId("problems"), view.problems.slice(0, view.rows)];
  table.tHead.replaceChildren(element("tr", {}, ...["problem", "mean", ...view.languages].map(headerCell)));
  table.tBodies[0].replaceChildren(...rows.map((row) => element("tr", {},
    element("td", {}, row.problem),
    element("td", { className: "figure" }, row.mean === null ? "–" : percent(row.mean)),
    ...row.cells.map((cell) => element("td", {}, cellButton(cell))))));
  byId("shown").textContent = `${rows.length} of ${view.problems.length} problems`;
  byId("more").hidden = rows.length === view.problems.length;
}

byId("language").append(...data.languages.map(({ code }) => new Option(code, code)));
byId("verdict").append(...present.map((status) => new Option(spoken(status), status)));
for (const id of ["search", "language", "verdict"]) byId(id).oninput = applyFilters;
byId("more").onclick = () => {
  view.rows *= 4;
  drawTable();
};

drawCharts();
applyFilters().then((heatMap) => {
  heatMap.on("plotly_click", ({ points: [{ x, y }] }) =>
    openSamples(view.problems[x].cells[y], byId("verdict").value));
  document.body.dataset.ready = "yes";
});
