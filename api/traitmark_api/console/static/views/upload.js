// One batch: its progress and its essays.

import { renderCsvLink, renderEssayTable } from "../components/essay-table.js";
import { joinWithDots, renderAssignmentLink, renderButtonLink, renderCard, renderCourseLink, renderPageHeading } from "../components/layout.js";
import { h, updateChildren } from "../dom.js";
import { formatBatchName, formatTimestamp } from "../format.js";
import { buildAssignmentUrl } from "../urls.js";

function describeProgress(batch) {
  const flaggedCount = batch.essays.filter((essay) => essay.flags.length > 0).length;
  const repeatedCount = batch.total - batch.added;
  return [
    `${batch.finished} of ${batch.total} finished: ${flaggedCount} flagged, ${batch.finished - batch.scored} without scores.`,
    repeatedCount > 0 && ` ${batch.added} new, and ${repeatedCount} already here, with any corrections kept.`,
  ];
}

export async function renderUploadView(view) {
  const path = `batches/${encodeURIComponent(view.params.id)}/results`;
  const status = h("p", { role: "status" });
  const results = h("div");
  let batch;
  await view.watch(async () => {
    batch = await view.fetchJson(path);
    const isPending = batch.finished < batch.total;
    updateChildren(status, describeProgress(batch));
    updateChildren(results,
      isPending && h("progress", { max: batch.total, value: batch.finished, "aria-label": "Scoring" }),
      renderEssayTable(view, batch.essays, { showsAssignment: !batch.assignment_id }),
      !isPending && h("p", { class: "actions" }, renderCsvLink(path)));
    return isPending;
  });
  const subtitle = joinWithDots(renderCourseLink(batch), renderAssignmentLink(batch), formatTimestamp(batch.created_at));
  const assignmentLink = batch.assignment_id && renderButtonLink(buildAssignmentUrl(batch), "Open the assignment", "primary");
  return [renderPageHeading(formatBatchName(batch), subtitle, assignmentLink), renderCard(null, status, results)];
}
