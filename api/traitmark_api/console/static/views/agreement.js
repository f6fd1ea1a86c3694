// How the model and each teacher agree on the corrected essays.

import { renderAssignmentFilters } from "../components/assignment-filters.js";
import { renderCard, renderPageHeading, renderTable } from "../components/layout.js";
import { h, updateChildren } from "../dom.js";
import { TRAITS, formatLabel } from "../format.js";
import { renderNotes } from "../reports/error-categories.js";

const formatShare = (share) => `${Math.round(100 * share)}%`;

function formatDifference(difference) {
  const size = Math.abs(difference).toFixed(1);
  return size === "0.0" ? "The same" : `${size} ${difference > 0 ? "higher" : "lower"}`;
}

function renderAgreement(title, { summary, traits }) {
  const renderRow = (trait) => [
    formatLabel(trait), formatShare(traits[trait].same_level), formatShare(traits[trait].within_half_point), formatDifference(traits[trait].mean_difference),
  ];
  return renderCard(title, h("p", {}, summary),
    renderTable(`${title}, by trait`, ["Trait", "Same level", "Within half a point", "The teacher's average"], TRAITS.map(renderRow)));
}

export async function renderAgreementView(view) {
  const container = h("div");
  const [filters] = await Promise.all([renderAssignmentFilters(view), view.watch(async () => {
    const { course_id, assignment_id } = view.params;
    const { overall, teachers, notes } = await view.fetchJson("reports/agreement", { course_id, assignment_id });
    updateChildren(container,
      overall ? teachers.length > 1 && renderAgreement("All teachers", overall) : renderCard(null, h("p", {}, "No teacher has confirmed or corrected the model's scores here yet.")),
      h("div", { class: "columns" }, teachers.map((agreement) => renderAgreement(agreement.teacher, agreement))), renderNotes(notes));
  })]);
  return [renderPageHeading("Agreement", "How teachers' scores compare with the model's."), h("div", { class: "filters" }, filters), container];
}
