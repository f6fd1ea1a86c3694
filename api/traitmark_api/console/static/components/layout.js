// Headings, cards, links and tables that the views share.

import { h } from "../dom.js";
import { formatEssayCount } from "../format.js";
import { buildAssignmentUrl, buildCourseUrl, buildUrl } from "../urls.js";

export const renderCard = (title, ...children) => h("section", { class: "card" }, title && h("h2", {}, title), children);
export const renderLink = (href, label) => h("a", { href, "data-key": href }, label);
export const renderButtonLink = (href, label, className = "secondary") => h("a", { href, class: `button ${className}`, "data-key": label }, label);
export const renderCourseLink = (item) => item.course_id && renderLink(buildCourseUrl(item), item.course_id);
export const renderAssignmentLink = (item) => item.assignment_id && renderLink(buildAssignmentUrl(item), item.assignment_id);
export const joinWithDots = (...parts) => parts.filter(Boolean).flatMap((part, index) => (index ? [" · ", part] : [part]));

export function renderPageHeading(title, subtitle, ...actions) {
  return h("div", { class: "page-heading" },
    h("div", {}, h("h1", {}, title), subtitle && h("p", { class: "note" }, subtitle)), h("div", { class: "actions" }, actions));
}

/** `params` prefills the forms' course and assignment. */
export const renderSubmissionLinks = (params) => [
  renderButtonLink(buildUrl("new-upload", params), "Upload a class", "primary"), renderButtonLink(buildUrl("new-essay", params), "Score an essay"),
];

export function renderReviewCount({ review_count: reviewCount, course_id, assignment_id, student_id }) {
  return reviewCount > 0 && renderLink(buildUrl("review", { course_id, assignment_id, student_id }), `${formatEssayCount(reviewCount)} to review`);
}

const wrapCell = (cell) => (cell instanceof HTMLTableCellElement ? cell : h("td", {}, cell));

/** A header may be a `th` element, and a cell a `td`. A row's first cell is its header, and does not scroll. */
export function renderTable(label, headers, rows) {
  return h("div", { class: "scroll", role: "group", "aria-label": label, tabindex: 0, "data-key": label },
    h("table", {},
      h("thead", {}, h("tr", {}, headers.map((header) => (typeof header === "string" ? h("th", { scope: "col" }, header) : header)))),
      h("tbody", {}, rows.map(([first, ...rest]) => h("tr", {}, h("th", { scope: "row" }, first), rest.map(wrapCell))))));
}
