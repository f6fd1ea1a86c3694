// Trait names, and formatting of API values for display.

export const TRAITS = ["cohesion", "syntax", "vocabulary", "phraseology", "grammar", "conventions"];

// The lists count only the newest essays of each item.
const MAX_COUNTED_ESSAYS = 1000;

// A date without a time is stored as midnight UTC, which is the previous day in the Americas.
const MILLISECONDS_PER_DAY = 86_400_000;
const isDateOnly = (timestamp) => new Date(timestamp).getTime() % MILLISECONDS_PER_DAY === 0;

export const formatLabel = (identifier) => identifier[0].toUpperCase() + identifier.slice(1).replaceAll("_", " ");
export const formatCount = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
export const formatEssayCount = (count) => `${count.toLocaleString()}${count >= MAX_COUNTED_ESSAYS ? "+" : ""}`;
export const formatScore = (score) => score?.toFixed(1) ?? "";
export const formatDate = (timestamp, options = { dateStyle: "medium" }) => new Date(timestamp)
  .toLocaleDateString(undefined, { ...options, ...(isDateOnly(timestamp) && { timeZone: "UTC" }) });
export const formatTimestamp = (timestamp) => (isDateOnly(timestamp)
  ? formatDate(timestamp) : new Date(timestamp).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }));
export const formatStudentName = (item) => item.student_name ?? item.student_id;
export const formatEssayName = (essay) => formatStudentName(essay) ?? essay.file_name ?? essay.external_id ?? "Unnamed essay";
export const formatGrade = (grade) => (grade.points === null ? "Incomplete" : `${grade.points} / ${grade.max_points}`);
export const isTeacherJudged = (criterion) => Object.keys(criterion.weights).length === 0;
export const formatBatchName = (batch) => batch.file_name ?? batch.external_id ?? "Sent by an integration";

/** An id that the server derived from the name means nothing to a teacher. */
export const formatStudentId = ({ student_id: studentId }) => (/^name-[0-9a-f]+$/.test(studentId) ? "" : studentId);
