// The flagged, unscorable and failed essays that no teacher has reviewed, oldest first.

import { renderAssignmentFilters } from "../components/assignment-filters.js";
import { renderEssayList } from "../components/essay-table.js";
import { renderCard, renderLink, renderPageHeading } from "../components/layout.js";
import { buildUrl } from "../urls.js";

export async function renderReviewView(view) {
  const getQuery = () => {
    const { course_id, assignment_id, student_id } = view.params;
    return { course_id, assignment_id, student_id, review: true };
  };
  const controls = await renderAssignmentFilters(view);
  const list = await renderEssayList(view, { getQuery, controls, showsAssignment: true, leadsWithNotes: true, emptyMessage: "Nothing to review." });
  const subtitle = view.params.student_id
    ? ["For one student. ", renderLink(buildUrl("review"), "Show everyone")]
    : "Essays that are flagged or have no scores. A flag asks you to look, and is not proof of cheating.";
  return [renderPageHeading("Review", subtitle), renderCard(null, list)];
}
