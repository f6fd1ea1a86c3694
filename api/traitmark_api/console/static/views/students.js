// The list of students, optionally of one course.

import { renderCard, renderCourseLink, renderLink, renderPageHeading, renderReviewCount, renderTable } from "../components/layout.js";
import { renderPagedList } from "../components/paged-list.js";
import { formatDate, formatEssayCount, formatStudentId, formatStudentName } from "../format.js";
import { buildStudentUrl } from "../urls.js";

export async function renderStudentsView(view) {
  const { course_id } = view.params;
  const renderRow = (student) => [
    renderLink(buildStudentUrl(student), formatStudentName(student)), formatStudentId(student), formatEssayCount(student.essay_count),
    renderReviewCount({ ...student, course_id }), formatDate(student.created_at),
  ];
  const list = await renderPagedList(view, {
    resource: "students",
    searchLabel: "Search by name or id",
    getQuery: () => ({ course_id }),
    emptyMessage: "No students yet. They appear with their first essay.",
    renderItems: (students) => renderTable("Students", ["Student", "Id", "Essays", "Review", "Added"], students.map(renderRow)),
  });
  return [renderPageHeading("Students", renderCourseLink(view.params)), renderCard(null, list)];
}
