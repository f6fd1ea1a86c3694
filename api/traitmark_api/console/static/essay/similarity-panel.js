// The passages that an essay shares with classmates' essays, side by side.

import { renderCard, renderLink } from "../components/layout.js";
import { h } from "../dom.js";
import { formatCount, formatEssayName } from "../format.js";
import { buildEssayUrl } from "../urls.js";

export function renderSimilarity(essay, { matches }) {
  const renderQuote = (author, text) => h("figure", {}, h("figcaption", { class: "note" }, author), h("p", { class: "excerpt", dir: "auto" }, text));
  const renderMatch = (match) => [
    h("h3", {}, `${formatCount(match.shared_word_count, "word")} shared with `,
      renderLink(buildEssayUrl(match.essay_id), formatEssayName(match)), match.superseded && " (an earlier draft)"),
    match.passages.map((passage) => h("div", { class: "passage-pair" },
      renderQuote(formatEssayName(essay), passage.text), renderQuote(formatEssayName(match), passage.classmate_text))),
  ];
  return matches.length > 0 && renderCard("Shared passages",
    h("p", { class: "note" }, "This does not show who wrote a passage first. Both students may have used one source."), matches.map(renderMatch));
}
