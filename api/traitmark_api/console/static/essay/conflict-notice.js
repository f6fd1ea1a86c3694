// The comparison that a teacher sees when the essay changed while they were typing.

import { renderTable } from "../components/layout.js";
import { h } from "../dom.js";
import { TRAITS, formatLabel, formatScore } from "../format.js";
import { readCriterionLevels } from "./grade-panel.js";
import { describeRevision } from "./history.js";

/** `onOverwrite` saves the draft over this revision of `essay`. */
export function renderConflictNotice(essay, { baseEssay, values }, onOverwrite) {
  const rows = [
    ...TRAITS.map((trait) => [formatLabel(trait), formatScore(essay.scores?.[trait]), values[trait] ?? "Keep"]),
    ...Object.entries(readCriterionLevels(values)).map(([name, level]) => [name, essay.grade?.criteria[name]?.level, level ?? "No level"]),
  ];
  return h("div", { class: "conflict", role: "alert" },
    h("p", {}, h("strong", {}, `${describeRevision(essay, baseEssay)} while you were working.`), " Your changes are not saved."),
    renderTable("The saved scores and yours", ["Trait", "Saved", "Yours"], rows),
    essay.comment && h("p", { class: "comment", dir: "auto" }, essay.comment),
    h("p", {}, h("button", { type: "button", "data-key": `overwrite-${essay.revision}`, onclick: onOverwrite }, "Save mine anyway")));
}
