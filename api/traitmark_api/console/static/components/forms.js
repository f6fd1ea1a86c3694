// Form fields, submission and file drops.

import { h } from "../dom.js";

export const renderField = (label, control) => h("label", {}, label, control);

/** `options` is a list of [value, label] pairs. */
export function renderSelect(attributes, options, selectedValue) {
  return h("select", attributes, options.map(([value, label]) => h("option", { value, selected: value === (selectedValue ?? "") }, label)));
}

/** A checkbox that is bound to the URL parameter `name`. */
export function renderCheckbox(view, name, label) {
  const handleChange = (event) => view.updateParams({ [name]: event.target.checked ? "true" : null });
  return h("label", { class: "checkbox" }, h("input", { type: "checkbox", checked: Boolean(view.params[name]), onchange: handleChange }), label);
}

/** Calls `onSubmit` with the fields' values, one submission at a time. Its error stays visible until the next one. */
export function renderForm(onSubmit, ...children) {
  const errorElement = h("p", { class: "error", role: "alert" });
  const form = h("form", { onsubmit: handleSubmit }, children, errorElement);

  async function handleSubmit(event) {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    errorElement.textContent = "";
    const entries = [...new FormData(form)].map(([name, value]) => [name, typeof value === "string" && name !== "text" ? value.trim() : value]);
    try {
      await onSubmit(Object.fromEntries(entries));
    } catch (error) {
      errorElement.textContent = error.message;
      errorElement.scrollIntoView({ block: "nearest" });
    } finally {
      form.ariaBusy = "false";
    }
  }

  return form;
}

/** Makes a file that is dropped anywhere on `form` the value of its `file` input. */
export function addFileDropHandler(form) {
  const handleDrag = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("drag-over", event.type === "dragover");
    if (event.type !== "drop") return;
    const hasOneFile = event.dataTransfer.files.length === 1;
    form.querySelector(":scope > .error").textContent = hasOneFile ? "" : "Drop one file. For a class, put the files in a zip.";
    if (!hasOneFile) return;
    form.elements.file.files = event.dataTransfer.files;
    form.elements.file.dispatchEvent(new Event("change"));
  };
  for (const type of ["dragover", "dragleave", "drop"]) form.addEventListener(type, handleDrag);
  return form;
}

export function buildFormData(values) {
  const formData = new FormData();
  for (const [name, value] of Object.entries(values)) formData.set(name, value);
  return formData;
}

/** Returns `output`, and `runAction`, which confirms an action and shows its result or its error there. */
export function createActionRunner(view) {
  const output = h("p", { role: "status" });
  async function runAction(question, failurePrefix, action) {
    if (!confirm(question)) return;
    try {
      output.textContent = await action();
      output.className = "success";
    } catch (error) {
      output.textContent = `${failurePrefix} ${error.message}`;
      output.className = "error";
    }
    output.scrollIntoView({ block: "nearest" });
    await view.refresh();
  }
  return { output, runAction };
}
