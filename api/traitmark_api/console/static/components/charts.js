// SVG charts. Each has an aria-label that states its values.

import { h, populateElement } from "../dom.js";
import { formatLabel, formatScore } from "../format.js";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

export const createSvgElement = (tag, attributes, ...children) => populateElement(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
export const renderChart = (width, height, label, ...children) => createSvgElement("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, children);
export const renderText = (x, y, text) => createSvgElement("text", { x, y }, text);
export const renderAxis = (x1, x2, y, className = "axis") => createSvgElement("line", { class: className, x1, x2, y1: y, y2: y });
const renderScoreAxis = (scaleX, y) => [
  renderAxis(scaleX(1) - 8, scaleX(5) + 8, y),
  [1, 2, 3, 4, 5].map((level) => renderText(scaleX(level), y + 17, level)),
];

export function renderScoreBar(score, range) {
  const scaleX = (value) => 10 + (value - 1) * 70;
  return renderChart(300, 28, `${score.toFixed(1)} on a scale of 1 to 5`,
    range && createSvgElement("rect", { class: "range", x: scaleX(range[0]), width: scaleX(range[1]) - scaleX(range[0]), y: 2, height: 12, rx: 6 }),
    renderScoreAxis(scaleX, 8),
    createSvgElement("circle", { cx: scaleX(score), cy: 8, r: 5 }));
}

export function renderHistogram(trait, { mean, levels }) {
  const scaleX = (value) => 12 + (value - 1) * 34;
  const bins = levels.filter(({ count }) => count > 0);
  const maxCount = Math.max(...bins.map(({ count }) => count));
  const bars = bins.map(({ level, count }) => {
    const height = (56 * count) / maxCount;
    return [
      createSvgElement("rect", { class: "bar", x: scaleX(level) - 7, width: 14, y: 70 - height, height }),
      renderText(scaleX(level), 67 - height, count),
    ];
  });
  const label = bins.map(({ level, count }) => `${count} at ${level}`).join(", ") || "No scores yet";
  return h("figure", {}, h("figcaption", {}, `${formatLabel(trait)} `, h("strong", {}, formatScore(mean))),
    renderChart(160, 90, label, bars, renderScoreAxis(scaleX, 70)));
}

/** `losses` is a list of [step, loss] pairs. */
export function renderLossCurve(losses, totalSteps) {
  const maxLoss = Math.max(...losses.map(([, loss]) => loss), 0.001);
  const points = losses.map(([step, loss]) => `${40 + (350 * step) / totalSteps},${90 - (80 * loss) / maxLoss}`);
  return renderChart(410, 110, `The loss went from ${losses[0][1]} to ${losses.at(-1)[1]}`,
    renderAxis(40, 390, 90), createSvgElement("polyline", { points: points.join(" ") }),
    renderText(18, 14, maxLoss.toFixed(2)), renderText(28, 93, 0),
    renderText(215, 105, "Loss by step"), renderText(390, 105, totalSteps));
}
