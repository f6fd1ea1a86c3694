// The commonest error categories of a class or student report.

import { session } from "../api.js";
import { renderCard, renderTable } from "../components/layout.js";
import { h } from "../dom.js";
import { formatCount, formatLabel } from "../format.js";

export const renderNotes = (notes) => notes.map((note) => h("p", { class: "note" }, note));

export function renderErrorCategories({ error_categories: categories, feedback }) {
  if (!feedback.available && feedback.counted === 0) return null;
  const renderRow = ({ category, count, essay_count: essayCount, per_100_words: rate }) => [
    h("span", { title: session.rubric.categories[category] }, formatLabel(category)),
    h("span", { class: "meter" }, h("meter", { value: count, max: categories[0].count, "aria-hidden": "true" }), count), rate.toFixed(1), essayCount,
  ];
  return renderCard("Commonest errors",
    feedback.pending > 0 && h("p", { class: "note" }, `Still reading ${formatCount(feedback.pending, "essay")}…`),
    categories.length > 0
      ? renderTable("Commonest errors", ["Category", "Errors", "Per 100 words", "Essays"], categories.map(renderRow))
      : feedback.counted > 0 && h("p", {}, "None were found."));
}
