// An essay's current scores, with their ranges and level descriptions, and its flags.

import { session } from "../api.js";
import { renderScoreBar } from "../components/charts.js";
import { isEssayPending } from "../components/essay-table.js";
import { renderLink } from "../components/layout.js";
import { h } from "../dom.js";
import { TRAITS, formatEssayName, formatLabel, formatScore } from "../format.js";
import { rewordDetail } from "../messages.js";
import { buildStudentUrl } from "../urls.js";

export function renderNotices(essay) {
  const renderNotice = (title, ...content) => h("li", {}, h("strong", {}, `${title}. `), content);
  const notices = [
    essay.superseded && renderNotice("Earlier draft", "The student has submitted a later one, which reports use. ",
      renderLink(buildStudentUrl(essay), "See the student's essays")),
    essay.reason && renderNotice(essay.scores ? "Not scored by the model" : "No scores", rewordDetail(essay.reason)),
    ...essay.flags.map((flag) => renderNotice(formatLabel(flag), session.rubric.flags[flag])),
  ].filter(Boolean);
  return notices.length > 0 && h("ul", { class: "flags", "aria-label": "Flags" }, notices);
}

export function renderScores(essay) {
  if (!essay.scores) return [h("h2", {}, "Scores"), h("p", { role: "status" }, isEssayPending(essay) ? "Being scored…" : "This essay has no scores.")];
  const rows = TRAITS.map((trait) => {
    const score = essay.scores[trait];
    const range = essay.ranges?.[trait];
    const description = session.rubric.traits[trait];
    const wholeLevel = Math.floor(Math.round(2 * score) / 2); // as in the printed report
    const rangeNote = range && `Range ${formatScore(range[0])} to ${formatScore(range[1])}. `;
    const modelScoreNote = essay.corrected && essay.model_scores && `The model gave ${formatScore(essay.model_scores[trait])}. `;
    return h("div", { class: "trait" },
      h("p", { class: "score-row" },
        h("span", { title: description.about }, formatLabel(trait)), h("strong", {}, formatScore(score)), renderScoreBar(score, range)),
      h("p", { class: "note" }, rangeNote, modelScoreNote, description.levels[wholeLevel]));
  });
  const footnote = essay.corrected
    ? `Scored by ${essay.corrected_by ?? "a teacher"}.`
    : essay.ranges && "A trained rater's score falls within the range 4 times in 5.";
  return [
    // On a phone, the page's heading is far above the scores.
    h("h2", { class: "spread" }, formatEssayName(essay), h("span", { class: "nowrap" }, `Overall ${formatScore(essay.overall)}`)),
    rows, h("p", { class: "note" }, footnote),
  ];
}
