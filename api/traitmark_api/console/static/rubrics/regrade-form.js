// The form that puts a rubric's latest version on an assignment. It states the effect before it changes a grade.

import { fetchJson } from "../api.js";
import { renderField, renderForm, renderSelect } from "../components/forms.js";
import { renderCard } from "../components/layout.js";
import { h } from "../dom.js";
import { formatCount } from "../format.js";

export async function renderRegradeForm(view) {
  const { rubrics } = await view.fetchJson("rubrics");
  const { course_id, assignment_id } = view.params;
  const status = h("p", { class: "success", role: "status" });

  async function regradeAssignment({ rubric }) {
    const postRegrade = (isDryRun) => fetchJson(`rubrics/${encodeURIComponent(rubric)}/regrade`, {
      method: "POST", json: { course_id, assignment_id, dry_run: isDryRun },
    });
    status.textContent = "";
    const preview = await postRegrade(true);
    if (preview.regraded === 0) {
      status.textContent = `Every essay already has ${rubric}, version ${preview.version}.`;
      return;
    }
    const question = `Grade ${formatCount(preview.regraded, "essay")} of ${assignment_id} on ${rubric}, version ${preview.version}? `
      + `This changes ${formatCount(preview.changed, "existing grade")}, and removes a teacher's level from ${formatCount(preview.cleared, "essay")}.`;
    if (!confirm(question)) return;
    const { regraded, version } = await postRegrade(false);
    status.textContent = `Graded ${formatCount(regraded, "essay")} on ${rubric}, version ${version}.`;
    await view.refresh();
  }

  const options = rubrics.map(({ name, version }) => [name, `${name}, version ${version}`]);
  return rubrics.length > 0 && renderCard(null, renderForm(regradeAssignment,
    h("div", { class: "filters" }, renderField("Grade this assignment on a rubric", renderSelect({ name: "rubric" }, options)),
      h("button", { class: "secondary" }, "Apply rubric")), status));
}
