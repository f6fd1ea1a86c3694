// The revisions of an essay's result, newest first.

import { h } from "../dom.js";
import { TRAITS, formatGrade, formatLabel, formatScore, formatTimestamp } from "../format.js";

const isEqual = (left, right) => JSON.stringify(left) === JSON.stringify(right);
const hasSameCorrection = (left, right) => ["scores", "comment", "corrected", "corrected_by"].every((field) => isEqual(left[field], right[field]));

/** Describes what changed since `previous`, an earlier revision. A new flag or grade repeats the author of the scores. */
export function describeRevision(revision, previous) {
  if (previous && !revision.withdrawn_by && hasSameCorrection(revision, previous)) {
    if (revision.rubric !== previous.rubric || revision.rubric_version !== previous.rubric_version) return `The rubric became ${revision.rubric}, version ${revision.rubric_version}`;
    if (!isEqual(revision.grade, previous.grade)) return `${revision.grade?.graded_by ?? "A teacher"} changed a rubric level`;
    if (!isEqual(revision.flags, previous.flags)) return "The flags changed";
  }
  if (revision.withdrawn_by) return `${revision.withdrawn_by} withdrew the correction`;
  if (revision.corrected) return `${revision.corrected_by ?? "A teacher"} set the scores`;
  if (revision.corrected_by) return `${revision.corrected_by} left a comment`;
  return revision.scores ? "The model scored the essay" : "The model could not score the essay";
}

/** Whether two revisions agree on everything that a teacher's save could overwrite. */
export const hasSameAssessment = (left, right) => hasSameCorrection(left, right) && isEqual(left.grade, right.grade);

export function renderHistory(revisions) {
  const renderItem = (revision, index) => h("li", {},
    h("strong", {}, describeRevision(revision, revisions[index - 1])), h("div", { class: "note" }, formatTimestamp(revision.finished_at)),
    revision.scores && h("p", { class: "note" }, TRAITS.map((trait) => `${formatLabel(trait)} ${formatScore(revision.scores[trait])}`).join(", ")),
    revision.grade && h("p", { class: "note" }, `Grade: ${formatGrade(revision.grade)}`),
    revision.comment && h("p", { class: "comment", dir: "auto" }, revision.comment));
  return revisions.length > 1 && h("section", { class: "card" },
    h("h2", {}, "History"), h("ol", { class: "history", reversed: true, "aria-label": "History" }, revisions.map(renderItem).reverse()));
}
