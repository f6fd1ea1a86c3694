// A sortable table of essays. The sort order is a URL parameter: a column's name, after "-" if descending.

import { buildApiUrl } from "../api.js";
import { h } from "../dom.js";
import { getLastOpenedId, saveListOrder } from "../essay/list-order.js";
import { TRAITS, formatDate, formatEssayName, formatGrade, formatLabel, formatScore } from "../format.js";
import { rewordDetail } from "../messages.js";
import { buildEssayUrl } from "../urls.js";
import { renderAssignmentLink, renderButtonLink, renderCourseLink, renderTable } from "./layout.js";
import { renderPagedList } from "./paged-list.js";

const ESSAY_PAGE_SIZE = 200;
const collator = new Intl.Collator(undefined, { numeric: true });

export const isEssayPending = (essay) => essay.status === "queued" || essay.status === "scoring";

function formatNotes(essay) {
  return [
    essay.superseded && "Earlier draft",
    isEssayPending(essay) && "Being scored",
    essay.corrected_by && `${essay.corrected ? "Scored" : "Seen"} by ${essay.corrected_by}`,
    !essay.scores && essay.reason && "No scores",
    ...essay.flags.map(formatLabel),
  ].filter(Boolean).join(" · ");
}

/** A column's `getValue` returns its sort key. */
function listColumns(essays, listUrl, { showsAssignment, leadsWithNotes }) {
  const lastOpenedId = getLastOpenedId(listUrl);
  const renderName = (essay) => h("a", {
    href: buildEssayUrl(essay.id, listUrl), "data-key": essay.id, "data-initial-focus": essay.id === lastOpenedId, title: essay.file_name,
  }, formatEssayName(essay));
  const createScoreColumn = (name, getValue) => ({ name, getValue, isScore: true, render: (essay) => formatScore(getValue(essay)) });
  const notesColumn = { name: "notes", getValue: formatNotes, render: (essay) => h("div", { class: "wide" }, formatNotes(essay)) };
  return [
    {
      name: "student",
      getValue: formatEssayName,
      render: (essay) => [renderName(essay), essay.flags.includes("multiple_files") && h("div", { class: "note" }, essay.file_name)],
    },
    leadsWithNotes && notesColumn,
    essays.some((essay) => essay.grade) && {
      name: "grade", getValue: (essay) => essay.grade?.points, render: (essay) => essay.grade && h("span", { class: "nowrap" }, formatGrade(essay.grade)),
    },
    { ...createScoreColumn("overall", (essay) => essay.overall), render: (essay) => h("strong", {}, formatScore(essay.overall)) },
    ...TRAITS.map((trait) => createScoreColumn(trait, (essay) => essay.scores?.[trait])),
    showsAssignment && {
      name: "assignment",
      getValue: (essay) => essay.assignment_id,
      render: (essay) => h("div", { class: "wide" }, renderAssignmentLink(essay), h("div", { class: "note" }, renderCourseLink(essay))),
    },
    { name: "submitted", getValue: (essay) => Date.parse(essay.submitted_at), render: (essay) => h("time", {}, formatDate(essay.submitted_at)) },
    !leadsWithNotes && notesColumn,
  ].filter(Boolean);
}

/** Essays without a value come last in both directions. */
function sortEssays(essays, getValue, direction) {
  return essays.toSorted((leftEssay, rightEssay) => {
    const [left, right] = [getValue(leftEssay), getValue(rightEssay)];
    if (left == null || right == null) return (left == null) - (right == null);
    return direction * (typeof left === "number" ? left - right : collator.compare(left, right));
  });
}

/** The reason why an essay has no scores spans the score columns. */
function renderRow(essay, columns) {
  const cells = columns.map(({ render }) => render(essay));
  if (essay.scores || !essay.reason) return cells;
  const scoreColumnCount = columns.filter(({ isScore }) => isScore).length;
  const reasonCell = h("td", { colspan: scoreColumnCount, class: "note" }, rewordDetail(essay.reason));
  return cells.toSpliced(columns.findIndex(({ isScore }) => isScore), scoreColumnCount, reasonCell);
}

export function renderEssayTable(view, essays, { defaultSort = "", ...columnOptions }) {
  const columns = listColumns(essays, view.url, columnOptions);
  const sort = view.params.sort ?? defaultSort;
  const direction = sort.startsWith("-") ? -1 : 1;
  const sortColumn = columns.find(({ name }) => name === sort.replace(/^-/, ""));
  const sortedEssays = sortColumn ? sortEssays(essays, sortColumn.getValue, direction) : essays;
  saveListOrder(view.url, sortedEssays.map(({ id }) => id));
  const renderHeader = (column) => {
    const toggleSort = () => view.updateParams({ sort: sort === column.name ? `-${column.name}` : column.name, after: view.params.after });
    return h("th", { scope: "col", "aria-sort": column === sortColumn && (direction > 0 ? "ascending" : "descending") },
      h("button", { class: "unstyled", "data-key": `sort-${column.name}`, onclick: toggleSort }, formatLabel(column.name)));
  };
  return renderTable("Essays", columns.map(renderHeader), sortedEssays.map((essay) => renderRow(essay, columns)));
}

export const renderCsvLink = (path, query) => renderButtonLink(buildApiUrl(path, { ...query, format: "csv" }), "Download CSV");

/** A paged list of the essays that match `getQuery()`. `options` are those of renderPagedList and renderEssayTable. */
export function renderEssayList(view, options) {
  return renderPagedList(view, {
    resource: "essays",
    searchLabel: "Search by student",
    isPending: isEssayPending,
    pageSize: ESSAY_PAGE_SIZE,
    renderItems: (essays, query) => [
      renderEssayTable(view, essays, options),
      h("p", { class: "actions" }, renderCsvLink("essays", query),
        (essays.length === ESSAY_PAGE_SIZE || view.params.after) && h("span", { class: "note" }, "Sorting applies to this page. The CSV has every page.")),
    ],
    ...options,
  });
}
