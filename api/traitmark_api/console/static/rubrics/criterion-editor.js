// The fields of one criterion in the rubric editor. The DOM holds the state, and readCriterion reads it back.

import { renderField } from "../components/forms.js";
import { h } from "../dom.js";
import { TRAITS, formatLabel, isTeacherJudged } from "../format.js";

const renderNumberInput = (name, value, attributes) => h("input", { name, value, type: "number", step: "any", min: 0, ...attributes });
const getInput = (container, name) => container.querySelector(`[name=${name}]`);

function renderRemoveButton(label, selector) {
  const removeItem = (event) => {
    const item = event.target.closest(selector);
    item.parentElement.nextElementSibling.focus(); // the list's Add button
    item.remove();
  };
  return h("button", { type: "button", class: "secondary", onclick: removeItem }, label);
}

/** Returns a list of items, and the button that appends one. */
export function renderEditableList(items, renderItem, addLabel, onAdded) {
  const list = h("div", {}, items.map(renderItem));
  const addItem = () => {
    list.appendChild(renderItem({})).querySelector("input").focus();
    onAdded?.();
  };
  return [list, h("button", { type: "button", class: "secondary", onclick: addItem }, addLabel)];
}

function renderLevel({ name, points, min_score: minScore }) {
  return h("div", { class: "level" },
    renderField("Level", h("input", { name: "level", value: name, required: true })),
    renderField("Points", renderNumberInput("points", points, { required: true })),
    renderField("From score", renderNumberInput("min_score", minScore, { min: 1, max: 5, required: true })),
    renderRemoveButton("Remove level", ".level"));
}

export function renderCriterionEditor({ name, weights, levels = [{ min_score: 1 }, {}] }) {
  const teacherCheckbox = h("input", { name: "teacher", type: "checkbox", checked: Boolean(weights) && isTeacherJudged({ weights }), onchange: updateModelFields });
  const renderWeight = (trait) => renderField(`${formatLabel(trait)} weight`, renderNumberInput(trait, weights?.[trait]));
  const editor = h("fieldset", { class: "criterion" },
    h("legend", {}, "Criterion"),
    renderField("Criterion name", h("input", { name: "criterion", value: name, required: true })),
    h("label", { class: "checkbox" }, teacherCheckbox, "The teacher judges it, as for content"),
    h("div", { class: "weights" }, TRAITS.map(renderWeight)),
    renderEditableList(levels, renderLevel, "Add level", updateModelFields), " ", renderRemoveButton("Remove criterion", ".criterion"));

  function updateModelFields() {
    for (const input of editor.querySelectorAll(".weights input, [name=min_score]")) {
      input.disabled = teacherCheckbox.checked;
      input.parentElement.hidden = teacherCheckbox.checked;
    }
  }

  updateModelFields();
  return editor;
}

export function readCriterion(editor) {
  const name = getInput(editor, "criterion").value.trim();
  const isJudgedByTeacher = getInput(editor, "teacher").checked;
  const levels = [...editor.querySelectorAll(".level")].map((level) => ({
    name: getInput(level, "level").value.trim(),
    points: getInput(level, "points").valueAsNumber,
    ...(!isJudgedByTeacher && { min_score: getInput(level, "min_score").valueAsNumber }),
  }));
  if (isJudgedByTeacher) return { name, levels };
  const weights = TRAITS.map((trait) => [trait, getInput(editor, trait).valueAsNumber]).filter(([, weight]) => weight > 0);
  if (weights.length === 0) throw new Error(`${name}: give at least one trait a weight, or let the teacher judge it.`);
  return { name, weights: Object.fromEntries(weights), levels };
}
