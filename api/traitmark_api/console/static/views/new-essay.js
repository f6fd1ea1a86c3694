// The form that submits one essay, pasted or as a file.

import { fetchJson, omitEmptyValues } from "../api.js";
import { fetchSuggestions, readRubricAndPrompt, renderAssignmentFields, renderOptions } from "../components/assignment-fields.js";
import { addFileDropHandler, buildFormData, renderField, renderForm } from "../components/forms.js";
import { h, updateChildren } from "../dom.js";
import { formatStudentId, formatStudentName } from "../format.js";
import { buildEssayUrl } from "../urls.js";

const formatStudentOption = (student) => (student.student_name && formatStudentId(student)
  ? `${student.student_name} (${student.student_id})` : formatStudentName(student));

export async function renderNewEssayView(view) {
  const studentOptions = h("datalist", { id: "student-options" });
  const textInput = h("textarea", { name: "text", rows: 8, spellcheck: "false", oninput: () => { fileInput.value = ""; } });
  const fileInput = h("input", { name: "file", type: "file", onchange: () => { textInput.value = ""; } });
  const fetchStudents = (course_id, search) => (course_id ? fetchSuggestions(view, "students", { course_id, search }) : []);

  /** A student of the course keeps the id that the LMS gave them. Otherwise the server derives one from the name. */
  async function resolveStudent(courseId, typedName) {
    if (!typedName) return {};
    const students = await fetchStudents(courseId, typedName.replace(/ \(.*\)$/, ""));
    const matches = students.filter((student) => [formatStudentOption(student), student.student_name].includes(typedName));
    if (matches.length > 1) throw new Error(`Several students in this course are named ${typedName}. Pick one from the list.`);
    return matches.length > 0 ? { student_id: matches[0].student_id, student_name: matches[0].student_name } : { student_name: typedName };
  }

  async function submitEssay({ file, text, student, ...fields }) {
    if (!file.name && !text.trim()) throw new Error("Paste an essay, or choose a file.");
    const metadata = omitEmptyValues({ ...fields, ...await readRubricAndPrompt(view, form), ...await resolveStudent(fields.course_id, student) });
    const payload = file.name ? { body: buildFormData({ ...metadata, file }) } : { json: { ...metadata, text } };
    const { id } = await fetchJson("essays", { method: "POST", ...payload });
    if (!view.signal.aborted) location.hash = buildEssayUrl(id);
  }

  const form = renderForm(submitEssay,
    renderField("Paste the essay", textInput),
    renderField("Or choose a file, or drop it here", fileInput),
    await renderAssignmentFields(view, { isAssignmentRequired: false }),
    renderField("Student's name", h("input", { name: "student", list: "student-options", maxlength: 255, autocomplete: "off" })), studentOptions,
    h("button", {}, "Score"));
  await view.watchValue(() => form.elements.course_id.value.trim(), async (courseId) => {
    updateChildren(studentOptions, renderOptions((await fetchStudents(courseId)).map(formatStudentOption)));
  });
  return h("section", { class: "card narrow" }, h("h1", {}, "Score an essay"), addFileDropHandler(form));
}
