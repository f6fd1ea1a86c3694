// The fields with which the teacher picks or names a course and an assignment, and gives its rubric and prompt.

import { session } from "../api.js";
import { h, updateChildren } from "../dom.js";
import { renderField, renderSelect } from "./forms.js";

const SUGGESTION_COUNT = 200;

/** Returns the newest items of `resource`: "courses", "assignments" or "students". */
export async function fetchSuggestions(view, resource, query) {
  return (await view.fetchJson(resource, { ...query, limit: SUGGESTION_COUNT }))[resource];
}

export const renderOptions = (values) => [...new Set(values)].map((value) => h("option", { value }));

/** Returns the rubric and prompt of the assignment's newest essay. */
async function fetchAssignmentDefaults(view, course_id, assignment_id) {
  const query = { course_id, has_course: Boolean(course_id), assignment_id, order: "newest", limit: 1 };
  const [essay] = assignment_id ? (await view.fetchJson("essays", query)).essays : [];
  return essay ? { rubric: essay.rubric, prompt: (await view.fetchJson(`essays/${essay.id}/text`)).prompt } : {};
}

/** Waits for the assignment's rubric and prompt, which may still be loading when `form` is submitted, and returns them. */
export async function readRubricAndPrompt(view, form) {
  await view.refresh();
  return { rubric: form.elements.rubric?.value, prompt: form.elements.prompt.value.trim() };
}

export async function renderAssignmentFields(view, { isAssignmentRequired }) {
  const [courses, { rubrics }] = await Promise.all([fetchSuggestions(view, "courses"), view.fetchJson("rubrics")]);
  const getNameAttributes = (name) => ({ name, value: view.params[name], maxlength: 255, autocomplete: "off", onchange: () => view.refresh() });
  const courseControl = session.key.course_ids
    ? renderSelect({ name: "course_id", onchange: () => view.refresh() }, session.key.course_ids.map((id) => [id, id]), view.params.course_id)
    : h("input", { ...getNameAttributes("course_id"), list: "course-options" });
  const assignmentInput = h("input", {
    ...getNameAttributes("assignment_id"),
    list: "assignment-options", required: isAssignmentRequired, pattern: ".*\\S.*", placeholder: "Pick one, or type a new name",
  });
  const assignmentOptions = h("datalist", { id: "assignment-options" });
  const editedControls = new Set();
  const markEdited = (event) => editedControls.add(event.target);
  const rubricSelect = renderSelect({ name: "rubric", oninput: markEdited }, [["", "None"], ...rubrics.map(({ name }) => [name, name])]);
  const promptInput = h("textarea", { name: "prompt", rows: 2, oninput: markEdited });
  const getSelection = () => [courseControl.value.trim(), assignmentInput.value.trim()];

  await Promise.all([
    view.watchValue(() => getSelection()[0], async (course_id) => {
      const assignments = await fetchSuggestions(view, "assignments", { course_id });
      updateChildren(assignmentOptions, renderOptions(assignments.map((assignment) => assignment.assignment_id)));
    }),
    view.watchValue(() => JSON.stringify(getSelection()), async () => {
      const defaults = await fetchAssignmentDefaults(view, ...getSelection());
      for (const control of [rubricSelect, promptInput]) {
        if (!editedControls.has(control)) control.value = defaults[control.name] ?? "";
      }
    }),
  ]);
  return [
    h("div", { class: "field-row" }, renderField("Course", courseControl), renderField("Assignment", assignmentInput)),
    h("datalist", { id: "course-options" }, renderOptions(courses.map((course) => course.course_id))),
    assignmentOptions,
    rubrics.length > 0 && renderField("Rubric", rubricSelect),
    renderField("Prompt, to check the writing against it (optional)", promptInput),
  ];
}
