// Conversion of the API's problem documents, which are written for programmers, to messages for teachers.

const MESSAGES_BY_STATUS = {
  401: "You are signed out. Sign in again.",
  403: "Your key does not allow this. It may be limited to other courses.",
  404: "This was not found. It may have been erased, or belong to a course that your key does not cover.",
  429: "Traitmark is busy. Try again in a minute.",
};
const FIELD_LABELS = {
  assignment_id: "Assignment", comment: "Comment", course_id: "Course", course_ids: "Courses", file: "File", label: "Name",
  prompt: "Prompt", rubric: "Rubric", student_name: "Student", text: "Essay",
};

export function describeProblem(status, { detail, errors }) {
  if (status in MESSAGES_BY_STATUS) return MESSAGES_BY_STATUS[status];
  if (status === 413 && !detail) return "The file is too large. Split it, and upload the parts.";
  if (status >= 500 || !detail) return "Traitmark is unavailable at the moment. Try again shortly.";
  if (errors?.length) return errors.map(({ field, message }) => `${rewordDetail(`${field}: ${message}`)}.`).join(" ");
  return rewordDetail(detail);
}

/** Replaces field names, sizes in bytes and references to endpoints in `detail`, or in an essay's `reason`. */
export function rewordDetail(detail) {
  return detail
    .replace(/^(\w+):/, (match, field) => (field in FIELD_LABELS ? `${FIELD_LABELS[field]}:` : match))
    .replace(/String should match pattern .*/, "This has a character that cannot be stored. Type it instead of pasting it")
    .replace("String should have", "This can have")
    .replace("This request's size", "An upload")
    .replace("a batch must be", "a class must be")
    .replace("Post one document to /v1/essays.", "For a single document, choose “Score an essay”.")
    .replaceAll(/(\d[\d,]*) bytes/g, (_, digits) => `${Number((digits.replaceAll(",", "") / 1e6).toPrecision(3))} MB`);
}
