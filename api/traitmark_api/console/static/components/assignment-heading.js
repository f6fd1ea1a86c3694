// The heading and tabs that an assignment's essay list and its report share.

import { canCorrect } from "../api.js";
import { h } from "../dom.js";
import { buildUrl } from "../urls.js";
import { renderCourseLink, renderPageHeading, renderSubmissionLinks } from "./layout.js";

const TABS = [["assignment", "Essays"], ["class-report", "Class report"]];

export function renderAssignmentHeading(view) {
  const { course_id, assignment_id } = view.params;
  const renderTab = ([name, label]) => h("a", { class: "tab", href: buildUrl(name, { course_id, assignment_id }), "aria-current": name === view.name && "page" }, label);
  return [
    renderPageHeading(assignment_id, renderCourseLink(view.params), renderSubmissionLinks({ course_id, assignment_id })),
    canCorrect() && h("nav", { class: "tabs", "aria-label": "Assignment" }, TABS.map(renderTab)),
  ];
}
