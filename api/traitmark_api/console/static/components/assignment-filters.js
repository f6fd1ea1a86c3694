// Course and assignment filters, bound to the URL parameters `course_id` and `assignment_id`.

import { h, updateChildren } from "../dom.js";
import { fetchSuggestions } from "./assignment-fields.js";
import { renderField, renderSelect } from "./forms.js";

export async function renderAssignmentFilters(view) {
  const container = h("div", { class: "contents" });

  function renderFilter(label, name, items, dependentParams) {
    // The selected value may be older than the listed items.
    const values = [...new Set([...items.map((item) => item[name]), view.params[name]].filter(Boolean))];
    const handleChange = (event) => view.updateParams({ [name]: event.target.value, ...dependentParams });
    return renderField(label,
      renderSelect({ "data-key": name, onchange: handleChange }, [["", "All"], ...values.map((value) => [value, value])], view.params[name]));
  }

  await view.watchValue(() => view.params.course_id, async (course_id) => {
    const [courses, assignments] = await Promise.all([fetchSuggestions(view, "courses"), fetchSuggestions(view, "assignments", { course_id })]);
    updateChildren(container, renderFilter("Course", "course_id", courses, { assignment_id: null }), renderFilter("Assignment", "assignment_id", assignments));
  });
  return container;
}
