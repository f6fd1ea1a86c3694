// A student's scores and error rate over time. No line crosses a change of model.

import { createSvgElement, renderAxis, renderChart, renderText } from "../components/charts.js";
import { h } from "../dom.js";
import { TRAITS, formatDate, formatLabel, formatScore } from "../format.js";

const PLOT = { left: 22, right: 254, top: 16, bottom: 112 };
const formatShortDate = (timestamp) => formatDate(timestamp, { month: "short", day: "numeric" });

/** Each of `samples` is `{ time, value, range, isTeacherScore, followsBreak }`. They are evenly spaced. */
function renderTimeSeries(title, samples, ticks) {
  const step = (PLOT.right - PLOT.left) / samples.length;
  const scaleX = (index) => PLOT.left + (index + 0.5) * step;
  const scaleY = (value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const renderRange = ({ range }, index) => range && createSvgElement("rect", {
    class: "range", x: scaleX(index) - 3.5, width: 7, y: scaleY(range[1]), height: scaleY(range[0]) - scaleY(range[1]), rx: 3.5,
  });
  const renderConnection = ({ value, followsBreak }, index) => {
    const breakX = scaleX(index - 0.5);
    if (followsBreak) {
      return [
        createSvgElement("line", { class: "scale-break", x1: breakX, x2: breakX, y1: PLOT.top - 4, y2: PLOT.bottom }),
        renderText(Math.min(Math.max(breakX, 32), 228), 9, "New model"),
      ];
    }
    const previousValue = samples[index - 1]?.value;
    return value !== null && previousValue != null
      && createSvgElement("line", { class: "trend", x1: scaleX(index - 1), y1: scaleY(previousValue), x2: scaleX(index), y2: scaleY(value) });
  };
  const renderMarker = ({ value, isTeacherScore }, index) => value !== null && (isTeacherScore
    ? createSvgElement("rect", { class: "teacher-score", x: scaleX(index) - 4, y: scaleY(value) - 4, width: 8, height: 8 })
    : createSvgElement("circle", { cx: scaleX(index), cy: scaleY(value), r: 3.5 }));
  const labelInterval = Math.ceil(samples.length / 5);
  const label = samples.map(({ time, value, range, followsBreak }) => [
    followsBreak ? "New model. " : "", `${formatDate(time)}: ${formatScore(value) || "not counted"}`,
    range ? `, range ${range.map(formatScore).join(" to ")}.` : ".",
  ].join("")).join(" ");
  return h("figure", {}, h("figcaption", {}, title), renderChart(260, 132, `${title}. ${label}`,
    ticks.map((tick) => [renderAxis(PLOT.left, PLOT.right, scaleY(tick), "gridline"), renderText(10, scaleY(tick) + 4, tick)]),
    samples.map(renderRange), samples.map(renderConnection), samples.map(renderMarker),
    samples.map(({ time }, index) => index % labelInterval === 0 && renderText(scaleX(index), 128, formatShortDate(time)))));
}

/** `category` selects the error rate of one category instead of the total. */
function renderErrorRateChart(points, category) {
  const samples = points.map((point) => ({
    time: point.submitted_at,
    value: category ? point.category_rates?.[category] ?? null : point.errors_per_100_words,
    followsBreak: point.detector_changed,
  }));
  if (samples.every(({ value }) => value === null)) return null;
  const tickSize = Math.max(1, Math.ceil(Math.max(...samples.map(({ value }) => value ?? 0)) / 4));
  return renderTimeSeries(`${formatLabel(category || "errors")} per 100 words`, samples, [0, 1, 2, 3, 4].map((index) => index * tickSize));
}

export function renderProgressCharts(points, category) {
  if (points.length === 0) return null;
  const renderScoreChart = (name) => renderTimeSeries(formatLabel(name), points.map((point) => ({
    time: point.submitted_at,
    value: name === "overall" ? point.overall : point.scores[name],
    range: point.ranges?.[name],
    isTeacherScore: point.corrected,
    followsBreak: point.model_changed,
  })), [1, 2, 3, 4, 5]);
  return [
    h("div", { class: "charts progress" }, ["overall", ...TRAITS].map(renderScoreChart), renderErrorRateChart(points, category)),
    h("p", { class: "note" },
      "Each mark is one essay, scored from 1 to 5. A dot is the computer's score, and a trained rater's would fall within its bar 4 times in 5. ",
      points.some((point) => point.corrected) && "A square is a teacher's score. ",
      points.some((point) => point.model_changed || point.detector_changed) && "Do not compare marks across a dashed line."),
  ];
}
