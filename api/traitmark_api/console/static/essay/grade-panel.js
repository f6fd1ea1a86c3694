// An essay's grade on the school's rubric, and the fields for the criteria that the teacher judges.

import { renderField, renderSelect } from "../components/forms.js";
import { renderCard, renderTable } from "../components/layout.js";
import { h } from "../dom.js";
import { formatGrade, isTeacherJudged } from "../format.js";

const CRITERION_FIELD_PREFIX = "criterion:";

/** Returns the level that `essay` has for the form field `fieldName`, if that is a criterion's field. */
export const getSavedLevel = (essay, fieldName) => fieldName.startsWith(CRITERION_FIELD_PREFIX)
  ? essay.grade?.criteria[fieldName.slice(CRITERION_FIELD_PREFIX.length)]?.level : null;

/** Converts a draft's `values` to the `criteria` of a correction. */
export const readCriterionLevels = (values) => Object.fromEntries(Object.entries(values)
  .filter(([fieldName]) => fieldName.startsWith(CRITERION_FIELD_PREFIX))
  .map(([fieldName, level]) => [fieldName.slice(CRITERION_FIELD_PREFIX.length), level || null]));

export function renderGrade({ grade }) {
  if (!grade) return null;
  const rows = Object.entries(grade.criteria).map(([name, { level, points }]) => [name, level ?? "For the teacher", points]);
  return renderCard(null,
    h("h2", { class: "spread" }, "Grade", h("span", {}, formatGrade(grade))),
    renderTable("Grade", ["Criterion", "Level", "Points"], rows),
    h("p", { class: "note" }, `${grade.rubric}, version ${grade.version}. `, grade.points === null && "There is no total until every criterion has a level."));
}

export function renderCriterionFields(rubric) {
  return rubric?.criteria.filter(isTeacherJudged).map(({ name, levels }) => renderField(name, renderSelect(
    { name: CRITERION_FIELD_PREFIX + name }, [["", "No level yet"], ...levels.map((level) => [level.name, `${level.name} (${level.points})`])])));
}
