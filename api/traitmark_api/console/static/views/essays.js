// Every essay, newest first, including those without a course, an assignment or a student.

import { renderEssayList } from "../components/essay-table.js";
import { renderCard, renderCourseLink, renderPageHeading, renderSubmissionLinks } from "../components/layout.js";

export async function renderEssaysView(view) {
  const { course_id } = view.params;
  const list = await renderEssayList(view, { getQuery: () => ({ course_id, order: "newest" }), showsAssignment: true, emptyMessage: "No essays yet." });
  return [renderPageHeading("Essays", renderCourseLink(view.params), renderSubmissionLinks({ course_id })), renderCard(null, list)];
}
