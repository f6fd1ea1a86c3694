// The list of assignments. With `course_id`, it is that course's page.

import {
  joinWithDots, renderAssignmentLink, renderCard, renderCourseLink, renderLink, renderPageHeading, renderReviewCount, renderSubmissionLinks, renderTable,
} from "../components/layout.js";
import { renderPagedList } from "../components/paged-list.js";
import { formatDate, formatEssayCount, formatLabel } from "../format.js";
import { buildUrl } from "../urls.js";

export async function renderAssignmentsView(view) {
  const { course_id } = view.params;
  const renderRow = (assignment) => [
    renderAssignmentLink(assignment), renderCourseLink(assignment), formatEssayCount(assignment.essay_count),
    renderReviewCount(assignment), formatDate(assignment.created_at),
  ];
  const list = await renderPagedList(view, {
    resource: "assignments",
    searchLabel: "Search assignments",
    getQuery: () => ({ course_id }),
    emptyMessage: "No assignments yet. Upload a class to begin.",
    renderItems: (assignments) => renderTable("Assignments", ["Assignment", "Course", "Essays", "Review", "Added"], assignments.map(renderRow)),
  });
  const courseLinks = course_id && joinWithDots(...["students", "essays", "uploads", "review"]
    .map((name) => renderLink(buildUrl(name, { course_id }), `${formatLabel(name)} in this course`)));
  return [renderPageHeading(course_id ?? "Assignments", courseLinks, renderSubmissionLinks({ course_id })), renderCard(null, list)];
}
