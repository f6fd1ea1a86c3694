// The prompt, and the essay's text: plain at first, then with word-level feedback or sentence effects, and the excluded parts.

import { pollUntil } from "../api.js";
import { h } from "../dom.js";
import { formatLabel } from "../format.js";
import { renderFeedbackPanel } from "./feedback-panel.js";
import { renderSentencePanel } from "./sentence-panel.js";

/** The second parameter is the response of `/text`. `signal` aborts the long polls. */
export function renderTextPanel(essay, { text, excluded, prompt }, signal) {
  const promptBox = prompt && h("p", { class: "prompt", dir: "auto" }, h("strong", {}, "Prompt: "), prompt);
  const renderPlainText = (note) => h("div", {}, note && h("p", { class: "note" }, note),
    h("p", { class: "text", dir: "auto" }, text || (essay.revision > 0 && "There is no text to show.")));
  if (!essay.model_scores) return h("div", {}, promptBox, renderPlainText(), renderExcludedParts(excluded));

  const loadFeedback = async () => renderFeedbackPanel(await pollUntil(`essays/${essay.id}/feedback`, (body) => body.annotations, signal));
  const loadSentences = async () => {
    const { sentences } = await pollUntil(`essays/${essay.id}/sentences`, (body) => body.sentences, signal);
    return renderSentencePanel(text, sentences);
  };
  const tabs = [
    { label: "Words to fix", loadPanel: loadFeedback, conflictMessage: "No words are marked: marking is turned off, or it failed for this essay." },
    { label: "Sentences", loadPanel: loadSentences, conflictMessage: "The sentences' effects are not available for this essay." },
  ].map((tab) => ({ ...tab, panel: h("div"), isRequested: false }));
  const buttons = tabs.map((tab) => h("button", { class: "tab", onclick: () => selectTab(tab) }, tab.label));

  async function selectTab(selectedTab) {
    for (const [index, tab] of tabs.entries()) {
      tab.panel.hidden = tab !== selectedTab;
      buttons[index].ariaPressed = String(tab === selectedTab);
    }
    if (selectedTab.isRequested) return;
    selectedTab.isRequested = true;
    selectedTab.panel.replaceChildren(renderPlainText("Reading the essay…"));
    try {
      selectedTab.panel.replaceChildren(await selectedTab.loadPanel());
    } catch (error) {
      selectedTab.isRequested = false;
      selectedTab.panel.replaceChildren(renderPlainText(error.status === 409 ? selectedTab.conflictMessage : error.message));
    }
  }

  selectTab(tabs[0]);
  return h("div", {}, promptBox, h("div", { class: "tabs" }, buttons), tabs.map((tab) => tab.panel), renderExcludedParts(excluded));
}

function renderExcludedParts(parts) {
  const items = parts.map(({ type, text }) => h("li", {},
    h("strong", {}, formatLabel(type)), h("p", { class: "excerpt", dir: "auto" }, text.replaceAll("\n\n", "\n"))));
  return parts.length > 0 && [h("h3", {}, "Not scored"), h("ul", { "aria-label": "Not scored" }, items)];
}
