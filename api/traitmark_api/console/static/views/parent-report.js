// A student's progress as a printable page for a parent. It has no flags, and names no other student.

import { session } from "../api.js";
import { renderCheckbox } from "../components/forms.js";
import { renderButtonLink, renderCard, renderPageHeading, renderTable } from "../components/layout.js";
import { h, updateChildren } from "../dom.js";
import { TRAITS, formatDate, formatLabel, formatScore, formatStudentName } from "../format.js";
import { renderNotes } from "../reports/error-categories.js";
import { renderProgressCharts } from "../reports/progress-charts.js";
import { buildStudentUrl } from "../urls.js";

export async function renderParentReportView(view) {
  const container = h("div");
  const renderRow = (point) => [
    point.assignment_id ?? "Essay", h("time", {}, formatDate(point.submitted_at)), formatScore(point.overall),
    point.corrected ? "Teacher" : "Computer", ...(view.params.comments ? [h("div", { class: "wide", dir: "auto" }, point.comment)] : []),
  ];
  let report;
  await view.watch(async () => {
    report = await view.fetchJson("reports/student", { student_id: view.params.student_id });
    const headers = ["Assignment", "Date", "Overall", "Scored by", ...(view.params.comments ? ["Comment"] : [])];
    updateChildren(container, renderCard(null,
      h("p", {}, report.summary.join(" ")), renderProgressCharts(report.points), renderNotes(report.notes),
      report.points.length > 0 && renderTable("Essays", headers, report.points.map(renderRow)),
      h("ul", { class: "note glossary" }, TRAITS.map((trait) => h("li", {}, h("strong", {}, `${formatLabel(trait)}: `), session.rubric.traits[trait].about)))));
    return report.feedback.pending > 0;
  });
  return [
    renderPageHeading(formatStudentName(report), `Progress in English writing, ${formatDate(Date.now())}`,
      renderCheckbox(view, "comments", "Include teachers' comments"), h("button", { onclick: () => print() }, "Print"),
      renderButtonLink(buildStudentUrl(report), "Close")),
    container,
  ];
}
