// The essay's text, with each sentence shaded by its effect on the model's scores.

import { h } from "../dom.js";
import { TRAITS, formatLabel } from "../format.js";

// A sentence is highlighted if |effect| >= max(HIGHLIGHT_THRESHOLD / sentence count, MIN_HIGHLIGHTED_EFFECT).
const HIGHLIGHT_THRESHOLD = 0.35;
const MIN_HIGHLIGHTED_EFFECT = 0.005;

export function renderSentencePanel(essayText, sentences) {
  const codePoints = [...essayText]; // the unit of `start` and `end`
  const paragraph = h("p", { class: "text", dir: "auto" });
  const threshold = Math.max(HIGHLIGHT_THRESHOLD / sentences.length, MIN_HIGHLIGHTED_EFFECT);
  const highlightSentences = (selectedTrait) => paragraph.replaceChildren(...sentences.flatMap((sentence, index) => {
    const { start, text, effects } = sentence;
    const separator = codePoints.slice(sentences[index - 1]?.end ?? 0, start).join("");
    const effect = selectedTrait ? effects[selectedTrait] : TRAITS.reduce((sum, trait) => sum + effects[trait], 0) / TRAITS.length;
    // An effect is relative to the rest of the essay, so a sentence with errors can have a positive one.
    if (Math.abs(effect) < threshold || (effect > 0 && sentence.error_count !== 0)) return [separator, text];
    return [
      separator,
      h("span", { class: effect > 0 ? "raises" : "lowers" }, text),
      h("sup", {}, ` ${effect > 0 ? "+" : "−"}${Math.abs(effect).toFixed(2)}`),
    ];
  }));
  highlightSentences("");
  return h("div", {},
    h("div", { class: "toolbar" }, h("label", { class: "inline" }, "Their effect on",
      h("select", { onchange: (event) => highlightSentences(event.target.value) },
        h("option", { value: "" }, "All traits"), TRAITS.map((trait) => h("option", { value: trait }, formatLabel(trait)))))),
    h("p", { class: "note" }, h("span", { class: "raises" }, "Raises"), " or ", h("span", { class: "lowers" }, "lowers"),
      " the model's score, by the amount after it. Only a sentence in which no error was found is shown as raising it."),
    paragraph);
}
