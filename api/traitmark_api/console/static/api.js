// The API client. Requests are authenticated by the session cookie, so the page holds no key.

import { describeProblem } from "./messages.js";

const LONG_POLL_SECONDS = 20;

/** `key` and `rubric` are the responses of `/key` and `/rubric`. A 401 dispatches `expired`. */
export const session = Object.assign(new EventTarget(), { key: null, rubric: null });

export const canCorrect = () => session.key.role !== "scoring";
export const canEditRubrics = () => canCorrect() && !session.key.course_ids;
export const isAdmin = () => session.key.role === "admin";
export const isOperator = () => isAdmin() && session.key.tenant === "default";

export const omitEmptyValues = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value != null && value !== ""));

export function appendQuery(path, query = {}) {
  const queryString = String(new URLSearchParams(omitEmptyValues(query)));
  return queryString ? `${path}?${queryString}` : path;
}

export const buildApiUrl = (path, query) => appendQuery(`../v1/${path}`, query);

/** Returns the response body. Throws an Error with a `message` for teachers, and the HTTP `status` if there is one. */
export async function fetchJson(path, { method = "GET", query, json, body, headers, signal } = {}) {
  let response;
  let text;
  try {
    response = await fetch(buildApiUrl(path, query), {
      method,
      headers: { "X-Requested-With": "traitmark", ...(json && { "Content-Type": "application/json" }), ...headers },
      body: json ? JSON.stringify(json) : body,
      cache: "no-store",
      signal,
    });
    text = await response.text();
  } catch (error) {
    throw signal?.aborted ? error : new Error("Traitmark cannot be reached. Check your connection, and try again.");
  }
  if (response.ok) return text ? JSON.parse(text) : null;
  if (response.status === 401 && session.key) session.dispatchEvent(new Event("expired"));
  // A proxy's error page is not a problem document.
  const problem = response.headers.get("Content-Type")?.includes("problem+json") ? JSON.parse(text) : {};
  throw Object.assign(new Error(describeProblem(response.status, problem)), { status: response.status });
}

/** Long-polls `path` until `predicate` accepts the response body, and returns that body. */
export async function pollUntil(path, predicate, signal) {
  for (;;) {
    const body = await fetchJson(path, { headers: { Prefer: `wait=${LONG_POLL_SECONDS}` }, signal });
    if (predicate(body)) return body;
  }
}
