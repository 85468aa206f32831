// What both kinds of page use. Untrusted text enters a page only as text nodes.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
const percent = (fraction) => `${(100 * fraction).toFixed(1)}%`;
const SERIES = ["#3383c4", "#e69f00", "#1b9e77", "#8e6bbf", "#d6604d", "#56b4e9", "#a6761d", "#cc79a7"];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Plotly reads tags and entities in its labels.
const label = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function plot(target, traces, { xaxis, yaxis, ...layout }) {
  const axis = { automargin: true, fixedrange: true, gridcolor: colour("line"), zeroline: false };
  return Plotly.react(target, traces, {
    margin: { l: 10, r: 14, t: 6, b: 24 },
    paper_bgcolor: colour("card"),
    plot_bgcolor: colour("card"),
    font: { family: "system-ui, sans-serif", color: colour("ink") },
    colorway: SERIES,
    dragmode: false,
    showlegend: true,
    legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", traceorder: "normal" },
    xaxis: { ...axis, ...xaxis },
    yaxis: { ...axis, ...yaxis },
    ...layout,
  }, { displayModeBar: false, responsive: true });
}

// Each score is [category, value, low, high]. `along` is the axis of the values.
function intervalTrace(name, scores, along) {
  return {
    type: "scatter",
    mode: "markers",
    name: label(name),
    orientation: along === "x" ? "h" : "v",
    marker: { size: 8 },
    [along === "x" ? "y" : "x"]: scores.map(([category]) => label(category)),
    [along]: scores.map(([, value]) => value),
    [`error_${along}`]: {
      array: scores.map(([, value, , high]) => high - value),
      arrayminus: scores.map(([, value, low]) => value - low),
      thickness: 1.5,
      width: 0,
    },
    hoverinfo: "text",
    text: scores.map(([category, value, low, high]) =>
      label(`${category}, ${name}: ${percent(value)} (${percent(low)} to ${percent(high)})`)),
  };
}

// Marks the header as sorted, the other way round if it was, and gives 1 or -1.
function toggleSort(header) {
  const ascending = header.getAttribute("aria-sort") !== "ascending";
  for (const other of header.parentNode.children) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  return ascending ? 1 : -1;
}

function compareCells(one, other) {
  if (one.dataset.value && other.dataset.value) return one.dataset.value - other.dataset.value;
  return one.textContent.localeCompare(other.textContent, "en", { numeric: true });
}

for (const header of document.querySelectorAll("table.sortable th")) {
  header.onclick = () => {
    const [body, column, sign] = [header.closest("table").tBodies[0], header.cellIndex, toggleSort(header)];
    body.append(...[...body.rows].sort((a, b) => sign * compareCells(a.cells[column], b.cells[column])));
  };
}
