// One student: their progress and their essays.

import { canCorrect, session } from "../api.js";
import { renderEssayList } from "../components/essay-table.js";
import { renderSelect } from "../components/forms.js";
import { renderButtonLink, renderCard, renderPageHeading } from "../components/layout.js";
import { h, updateChildren } from "../dom.js";
import { formatLabel, formatStudentId, formatStudentName } from "../format.js";
import { renderErrorCategories, renderNotes } from "../reports/error-categories.js";
import { renderProgressCharts } from "../reports/progress-charts.js";
import { buildUrl } from "../urls.js";

export async function renderStudentView(view) {
  const { student_id } = view.params;
  const { students: [student] } = await view.fetchJson("students", { student_id });
  if (!student) throw new Error("This student has no essays that your key can see.");
  const [progress, errorCategories] = [h("div"), h("div")];

  function renderCategorySelect() {
    const options = [["", "All"], ...Object.keys(session.rubric.categories).map((category) => [category, formatLabel(category)])];
    const attributes = { "data-key": "category", onchange: (event) => view.updateParams({ category: event.target.value }) };
    return h("label", { class: "inline" }, "Errors to chart", renderSelect(attributes, options, view.params.category));
  }

  async function refreshReport() {
    const report = await view.fetchJson("reports/student", { student_id });
    updateChildren(progress, renderCard("Progress", h("p", {}, report.summary.join(" ")),
      renderProgressCharts(report.points, view.params.category), renderNotes(report.notes), report.feedback.counted > 0 && renderCategorySelect()));
    updateChildren(errorCategories, renderErrorCategories(report));
    return report.feedback.pending > 0;
  }

  const [list] = await Promise.all([
    renderEssayList(view, { getQuery: () => ({ student_id, order: "newest" }), searchLabel: null, showsAssignment: true, emptyMessage: "No essays." }),
    canCorrect() && view.watch(refreshReport),
  ]);
  const parentReportLink = canCorrect() && renderButtonLink(buildUrl("parent-report", { student_id }), "Page for a parent");
  return [renderPageHeading(formatStudentName(student), formatStudentId(student), parentReportLink), progress, renderCard("Essays", list), errorCategories];
}
