// The school's rubrics, at their latest versions.

import { canEditRubrics } from "../api.js";
import { renderButtonLink, renderCard, renderPageHeading, renderTable } from "../components/layout.js";
import { h, updateChildren } from "../dom.js";
import { formatCount, formatDate, formatLabel, isTeacherJudged } from "../format.js";
import { buildUrl } from "../urls.js";

function renderCriterionRow(criterion) {
  const source = isTeacherJudged(criterion)
    ? "The teacher" : Object.entries(criterion.weights).map(([trait, weight]) => `${formatLabel(trait)} × ${Number(weight.toPrecision(3))}`).join(", ");
  const renderLevel = ({ name, points, min_score: minScore }) => h("div", {},
    `${name}: ${formatCount(points, "point")}`, minScore != null && h("span", { class: "note" }, ` from ${minScore}`));
  return [criterion.name, h("div", { class: "wide" }, source), h("div", { class: "wide" }, criterion.levels.map(renderLevel))];
}

function renderRubric({ name, version, created_at: createdAt, max_points: maxPoints, criteria }) {
  return renderCard(name,
    h("p", { class: "note" }, `Version ${version} of ${formatDate(createdAt)}, out of ${formatCount(maxPoints, "point")}.`),
    renderTable(name, ["Criterion", "Judged by", "Levels"], criteria.map(renderCriterionRow)),
    h("p", { class: "actions" }, canEditRubrics() && renderButtonLink(buildUrl("rubric", { name }), `Edit ${name}`)));
}

export async function renderRubricsView(view) {
  const container = h("div");
  await view.watch(async () => {
    const { rubrics } = await view.fetchJson("rubrics");
    updateChildren(container, rubrics.length > 0 ? rubrics.map(renderRubric) : renderCard(null, h("p", {}, "No rubrics yet.")));
  });
  const newRubricLink = canEditRubrics() && renderButtonLink(buildUrl("rubric"), "New rubric", "primary");
  return [renderPageHeading("Rubrics", "A rubric turns the six trait scores into your school's criteria, levels and points.", newRubricLink), container];
}
