// The rubric editor. Without `name`, it creates a rubric.

import { fetchJson } from "../api.js";
import { renderField, renderForm } from "../components/forms.js";
import { h } from "../dom.js";
import { readCriterion, renderCriterionEditor, renderEditableList } from "../rubrics/criterion-editor.js";
import { buildUrl } from "../urls.js";

export async function renderRubricView(view) {
  const rubric = view.params.name ? await view.fetchJson(`rubrics/${encodeURIComponent(view.params.name)}`) : null;

  async function saveRubric({ name = rubric.name }) {
    const criteria = [...form.querySelectorAll(".criterion")].map(readCriterion);
    if (!rubric && (await view.fetchJson("rubrics")).rubrics.some((existing) => existing.name === name)) {
      throw new Error(`There is already a rubric named ${name}. Edit that one, or choose another name.`);
    }
    await fetchJson(`rubrics/${encodeURIComponent(name)}`, { method: "PUT", json: { criteria } });
    location.hash = buildUrl("rubrics");
  }

  const form = renderForm(saveRubric,
    !rubric && renderField("Rubric name", h("input", { name: "name", required: true, maxlength: 255, pattern: "[^\\/]*", title: "A name without a slash" })),
    h("p", { class: "note" }, "List levels from lowest to highest. An essay gets the highest level whose score the weighted mean of its traits reaches."),
    renderEditableList(rubric?.criteria ?? [{}], renderCriterionEditor, "Add criterion"),
    h("p", { class: "note" }, "Saving changes no existing grade. To move an assignment to this version, apply the rubric on its page."),
    h("button", {}, "Save rubric"));
  return h("section", { class: "card narrow" }, h("h1", {}, rubric ? `Edit ${rubric.name}` : "New rubric"), form);
}
