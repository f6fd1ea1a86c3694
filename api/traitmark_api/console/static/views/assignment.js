// One assignment's essays.

import { canCorrect } from "../api.js";
import { renderAssignmentHeading } from "../components/assignment-heading.js";
import { renderEssayList } from "../components/essay-table.js";
import { renderCheckbox } from "../components/forms.js";
import { renderCard } from "../components/layout.js";
import { renderRegradeForm } from "../rubrics/regrade-form.js";

export async function renderAssignmentView(view) {
  const { course_id, assignment_id } = view.params;
  const [list, regradeForm] = await Promise.all([
    renderEssayList(view, {
      getQuery: () => ({ course_id, has_course: course_id ? null : false, assignment_id, superseded: view.params.drafts ? null : false }),
      controls: renderCheckbox(view, "drafts", "Show earlier drafts"),
      defaultSort: "student",
      emptyMessage: "This assignment has no essays.",
    }),
    canCorrect() && renderRegradeForm(view),
  ]);
  return [renderAssignmentHeading(view), renderCard(null, list), regradeForm];
}
