// The console's URLs. The fragment is `#NAME?QUERY`, where NAME is a key of the route table.

import { appendQuery } from "./api.js";

export const buildUrl = (name, params) => appendQuery(`#${name}`, params);

export function parseUrl(fragment) {
  const [, name, queryString] = fragment.match(/^#?([^?]*)\??(.*)$/s);
  return { name, params: Object.fromEntries(new URLSearchParams(queryString)) };
}

/** `listUrl` is the list that Previous, Next and Close refer to. */
export const buildEssayUrl = (id, listUrl) => buildUrl("essay", { id, from: listUrl?.slice(1) });
export const buildCourseUrl = ({ course_id }) => buildUrl("assignments", { course_id });
export const buildAssignmentUrl = ({ course_id, assignment_id }) => buildUrl("assignment", { course_id, assignment_id });
export const buildStudentUrl = ({ student_id }) => buildUrl("student", { student_id });
