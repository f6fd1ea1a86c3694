// The list of batches, whoever posted them.

import { renderAssignmentLink, renderCard, renderCourseLink, renderLink, renderPageHeading, renderSubmissionLinks, renderTable } from "../components/layout.js";
import { renderPagedList } from "../components/paged-list.js";
import { formatBatchName, formatTimestamp } from "../format.js";
import { buildUrl } from "../urls.js";

export async function renderUploadsView(view) {
  const { course_id } = view.params;
  const renderRow = (batch) => [
    renderLink(buildUrl("upload", { id: batch.id }), formatBatchName(batch)), renderAssignmentLink(batch), renderCourseLink(batch),
    `${batch.finished} of ${batch.total}`, batch.added, formatTimestamp(batch.created_at),
  ];
  const list = await renderPagedList(view, {
    resource: "batches",
    searchLabel: "Search uploads",
    getQuery: () => ({ course_id }),
    emptyMessage: "No uploads yet.",
    isPending: (batch) => batch.finished < batch.total,
    renderItems: (batches) => renderTable("Uploads", ["Upload", "Assignment", "Course", "Finished", "New essays", "Uploaded"], batches.map(renderRow)),
  });
  return [renderPageHeading("Uploads", renderCourseLink(view.params), renderSubmissionLinks({ course_id })), renderCard(null, list)];
}
