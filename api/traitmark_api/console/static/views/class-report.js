// The report on one assignment.

import { renderAssignmentHeading } from "../components/assignment-heading.js";
import { h, updateChildren } from "../dom.js";
import { saveListOrder } from "../essay/list-order.js";
import { renderClassReport } from "../reports/class-report.js";

export async function renderClassReportView(view) {
  const { course_id, assignment_id } = view.params;
  const container = h("div");
  await view.watch(async () => {
    const report = await view.fetchJson("reports/assignment", { course_id, assignment_id });
    saveListOrder(view.url, report.attention.map((item) => item.essay_id));
    updateChildren(container, renderClassReport(report, view.url));
    return report.pending_count + report.feedback.pending > 0;
  });
  return [renderAssignmentHeading(view), container];
}
