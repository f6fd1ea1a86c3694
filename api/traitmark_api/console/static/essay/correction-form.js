// The form with which a teacher confirms, corrects, comments on or withdraws an essay's scores.

import { fetchJson } from "../api.js";
import { renderField } from "../components/forms.js";
import { h, updateChildren } from "../dom.js";
import { TRAITS, formatLabel, formatScore } from "../format.js";
import { renderConflictNotice } from "./conflict-notice.js";
import { draftEvents, openDraftStore } from "./drafts.js";
import { getSavedLevel, readCriterionLevels, renderCriterionFields } from "./grade-panel.js";
import { hasSameAssessment } from "./history.js";

const MAX_COMMENT_CHARACTERS = 5000;

/** Returns the form, `updateForm(essay)` for a later revision, and `setRubric(rubric)`. Both keep what the teacher typed. */
export function createCorrectionForm(view, initialEssay, onSaved) {
  let essay = initialEssay;
  let isSaving = false;
  const draftStore = openDraftStore(essay.id);
  const correctionPath = `essays/${essay.id}/correction`;
  const hint = h("p", { class: "note" });
  const criterionFields = h("div");
  const problems = h("div");
  const buttons = h("p", { class: "actions" });
  const status = h("p", { class: "success", role: "status", tabindex: -1 });
  const renderScoreField = (trait) => renderField(formatLabel(trait), h("input", { name: trait, type: "number", min: 1, max: 5, step: 0.5 }));
  const form = h("form", { class: "card", "aria-label": "Your scores", oninput: handleInput, onsubmit: handleSubmit },
    h("h2", {}, "Your scores"), hint,
    h("div", { class: "score-inputs" }, TRAITS.map(renderScoreField)), criterionFields,
    renderField("Comment", h("textarea", { name: "comment", rows: 2, maxlength: MAX_COMMENT_CHARACTERS, dir: "auto" })),
    problems, buttons, status);

  const getSavedValue = (name) => (name === "comment" ? essay.comment : getSavedLevel(essay, name)) ?? "";
  const createDraft = () => ({ baseEssay: essay, values: {} });
  const hasConflict = (draft) => Boolean(draft) && !hasSameAssessment(draft.baseEssay, essay);

  function handleInput({ target: { name, value } }) {
    const draft = draftStore.read() ?? createDraft();
    if (value === getSavedValue(name)) delete draft.values[name];
    else draft.values[name] = value;
    status.textContent = "";
    draftStore.write(Object.keys(draft.values).length > 0 ? draft : null);
  }

  function handleSubmit(event) {
    event.preventDefault();
    const draft = draftStore.read();
    saveCorrection(hasConflict(draft) ? draft.baseEssay.revision : essay.revision);
  }

  async function saveCorrection(revision) {
    if (isSaving || !form.reportValidity()) return;
    const submittedDraft = draftStore.read() ?? createDraft();
    const { values } = submittedDraft;
    isSaving = true;
    status.textContent = "";
    try {
      const savedEssay = await fetchJson(correctionPath, { method: "PUT", json: { ...buildCorrection(essay, values), revision } });
      // Anything that was typed during the request remains a draft.
      const unsavedEntries = Object.entries(draftStore.read()?.values ?? {}).filter(([name, value]) => value !== values[name]);
      essay = savedEssay;
      draftStore.write(unsavedEntries.length > 0 ? { ...createDraft(), values: Object.fromEntries(unsavedEntries) } : null);
      showResult(savedEssay, unsavedEntries.length > 0 ? "" : "Saved.");
    } catch (error) {
      const errorMessage = error.status === 409 ? "The essay changed while you were working. Check it, and save again." : error.message;
      draftStore.write({ ...(draftStore.read() ?? submittedDraft), errorMessage });
      await view.refresh();
    } finally {
      isSaving = false;
      updateForm(essay);
    }
  }

  async function withdrawCorrection() {
    const { revision } = essay;
    if (!confirm("Withdraw the teacher's scores, comment and rubric levels? They remain in the history.")) return;
    try {
      showResult(await fetchJson(correctionPath, { method: "DELETE", query: { revision } }), "The correction is withdrawn.");
    } catch (error) {
      await view.refresh();
      status.className = "error";
      status.textContent = `Not withdrawn. ${error.status === 409 ? "A colleague has just changed the scores. Check them first." : error.message}`;
    }
  }

  function showResult(savedEssay, message) {
    onSaved(savedEssay);
    status.className = "success";
    status.textContent = message;
    if (message) status.focus(); // out of the inputs, so that the navigation shortcuts work
  }

  function discardDraft() {
    draftStore.write(null);
    form.elements[TRAITS[0]].focus();
  }

  function updateForm(latestEssay) {
    if (latestEssay.revision >= essay.revision) essay = latestEssay;
    const draft = draftStore.read();
    for (const control of form.querySelectorAll("[name]")) {
      const value = draft?.values[control.name] ?? getSavedValue(control.name);
      if (control.value !== value) control.value = value;
    }
    for (const trait of TRAITS) form.elements[trait].placeholder = formatScore(essay.scores?.[trait]);
    hint.textContent = essay.scores
      ? "An empty field keeps its score. Saving a score or a comment confirms the other scores, and ends the review."
      : "Give all six scores, or only a comment. Saving ends the review.";
    const { revision } = essay;
    updateChildren(problems, hasConflict(draft) && !isSaving
      ? renderConflictNotice(essay, draft, () => saveCorrection(revision))
      : draft?.errorMessage && h("p", { class: "error", role: "alert" }, `Not saved. ${draft.errorMessage}`));
    const renderButton = (label, onclick) => h("button", { type: "button", class: "secondary", "data-key": label, onclick }, label);
    updateChildren(buttons,
      h("button", { "data-key": "save" }, draft || !essay.scores ? "Save" : "Confirm scores"),
      draft && renderButton("Discard my changes", discardDraft),
      !draft && (essay.corrected || essay.corrected_by || essay.grade?.graded_by) && renderButton("Withdraw correction", withdrawCorrection));
  }

  function setRubric(rubric) {
    updateChildren(criterionFields, renderCriterionFields(rubric));
    updateForm(essay);
  }

  draftEvents.addEventListener("change", () => updateForm(essay), { signal: view.signal });
  updateForm(essay);
  return { form, updateForm, setRubric };
}

/** Converts a draft's `values` to the body of a correction. */
function buildCorrection(essay, values) {
  const scores = Object.fromEntries(TRAITS.filter((trait) => values[trait]).map((trait) => [trait, Number(values[trait])]));
  const scoreCount = Object.keys(scores).length;
  const criteria = readCriterionLevels(values);
  const hasCriteria = Object.keys(criteria).length > 0;
  const isCommentOnly = scoreCount === 0 && !hasCriteria && "comment" in values;
  if (!essay.scores && scoreCount < TRAITS.length && !isCommentOnly) throw new Error("Give all six scores, or only a comment.");
  // `criteria` without `scores` does not confirm the model's scores.
  return { ...(hasCriteria && { criteria }), ...((scoreCount > 0 || !hasCriteria) && { scores }), comment: values.comment };
}
