// The list of courses.

import { renderCard, renderCourseLink, renderPageHeading, renderReviewCount, renderSubmissionLinks, renderTable } from "../components/layout.js";
import { renderPagedList } from "../components/paged-list.js";
import { formatDate, formatEssayCount } from "../format.js";

export async function renderCoursesView(view) {
  const renderRow = (course) => [renderCourseLink(course), formatEssayCount(course.essay_count), renderReviewCount(course), formatDate(course.created_at)];
  const list = await renderPagedList(view, {
    resource: "courses",
    searchLabel: "Search courses",
    emptyMessage: "No courses yet. Name one when you upload a class.",
    renderItems: (courses) => renderTable("Courses", ["Course", "Essays", "Review", "Added"], courses.map(renderRow)),
  });
  return [renderPageHeading("Courses", null, renderSubmissionLinks()), renderCard(null, list)];
}
