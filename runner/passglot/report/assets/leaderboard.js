"use strict";

data.charts.forEach((lines, number) => {
  const target = byId(`chart-${number}`);
  const points = lines.reduce((sum, line) => sum + line.scores.length, 0);
  target.style.minWidth = `${12 * points}px`;
  target.style.height = "320px";
  plot(target, lines.map((line) => intervalTrace(line.name, line.scores, "y")), {
    scattermode: "group",
    scattergap: 0.5,
    xaxis: { type: "category", showgrid: false },
    yaxis: { range: [-0.02, 1.02], tickformat: ".0%", title: { text: "score, 95% interval" } },
  });
});

byId("search").oninput = ({ target }) => {
  const words = target.value.toLowerCase().split(/\s+/);
  for (const row of document.querySelectorAll("#filtered tbody tr")) {
    row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
  }
};

document.body.dataset.ready = "yes";
