// The form that uploads a class's zip or table to an assignment.

import { fetchJson, omitEmptyValues } from "../api.js";
import { readRubricAndPrompt, renderAssignmentFields } from "../components/assignment-fields.js";
import { addFileDropHandler, buildFormData, renderField, renderForm } from "../components/forms.js";
import { h, updateChildren } from "../dom.js";
import { buildUrl } from "../urls.js";

export async function renderNewUploadView(view) {
  const status = h("p", { role: "status" });

  async function uploadClass(values) {
    updateChildren(status, `Uploading ${values.file.name}…`, h("progress", { "aria-label": "Uploading" }));
    try {
      const fields = omitEmptyValues({ ...values, ...await readRubricAndPrompt(view, form) });
      const batch = await fetchJson("batches", { method: "POST", body: buildFormData(fields) });
      if (!view.signal.aborted) location.hash = buildUrl("upload", { id: batch.id });
    } catch (error) {
      const message = `${values.file.name} was not uploaded. ${error.message}`;
      if (view.signal.aborted) alert(message); // the form is no longer displayed
      throw new Error(message);
    } finally {
      status.replaceChildren();
    }
  }

  const form = renderForm(uploadClass,
    renderField("Choose a zip from Canvas or Moodle, or a table, or drop it here",
      h("input", { name: "file", type: "file", accept: ".zip,.csv,.tsv,.xlsx,.xls,.ods,.jsonl", required: true })),
    await renderAssignmentFields(view, { isAssignmentRequired: true }),
    h("p", { class: "note" }, "You can upload to the same assignment again. Only new or changed essays are added, and your corrections are kept."),
    h("button", {}, "Upload"), status);
  return h("section", { class: "card narrow" }, h("h1", {}, "Upload a class"), addFileDropHandler(form));
}
