// A class's report: who needs attention, the commonest errors, and each trait's distribution.

import { renderHistogram } from "../components/charts.js";
import { renderCard, renderLink } from "../components/layout.js";
import { h } from "../dom.js";
import { TRAITS, formatCount, formatEssayName, formatScore } from "../format.js";
import { rewordDetail } from "../messages.js";
import { buildEssayUrl } from "../urls.js";
import { renderErrorCategories, renderNotes } from "./error-categories.js";

export function renderClassReport(report, listUrl) {
  const renderAttentionItem = (item) => h("li", {},
    renderLink(buildEssayUrl(item.essay_id, listUrl), formatEssayName(item)),
    h("p", { class: "note" }, item.reasons.map(({ message }) => rewordDetail(message)).join(" ")));
  return [
    renderCard("Scores by trait",
      h("p", {}, `${report.scored_count} of ${formatCount(report.essay_count, "essay")} scored, ${report.corrected_count} by a teacher. `,
        report.overall.mean !== null && `The overall mean is ${formatScore(report.overall.mean)}.`),
      h("div", { class: "charts" }, TRAITS.map((trait) => renderHistogram(trait, report.traits[trait]))), renderNotes(report.notes)),
    h("div", { class: "columns" },
      renderCard("Who needs attention",
        report.attention.length > 0 ? h("ul", { "aria-label": "Who needs attention" }, report.attention.map(renderAttentionItem)) : h("p", {}, "No one stands out.")),
      renderErrorCategories(report)),
  ];
}
