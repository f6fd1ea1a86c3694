// Word-level feedback: the annotated text, the category filter, dismissals and the summary.

import { buildApiUrl, canCorrect, fetchJson } from "../api.js";
import { h, updateChildren } from "../dom.js";
import { formatCount, formatLabel } from "../format.js";

export function renderFeedbackPanel(initialFeedback) {
  const panel = h("div");
  const codePoints = [...initialFeedback.text]; // the unit of `start` and `end`
  const getSpanText = ({ start, end }) => codePoints.slice(start, end).join("");
  let feedback = initialFeedback;
  let selectedCategory = "";
  let expandedId = null;
  let errorMessage = "";

  const getVisibleAnnotations = () => feedback.annotations.filter(({ category }) => !selectedCategory || category === selectedCategory);
  const focusControl = (key) => panel.querySelector(`[data-key="${key}"]`)?.focus();

  function expandAnnotation(id) {
    expandedId = id;
    updatePanel();
  }

  async function setDismissed(annotation, isDismissed) {
    const nextAnnotation = getVisibleAnnotations().find(({ start }) => start > annotation.start);
    try {
      feedback = await fetchJson(`essays/${feedback.id}/feedback/dismissals/${annotation.id}`, { method: isDismissed ? "PUT" : "DELETE" });
    } catch (error) {
      errorMessage = `“${getSpanText(annotation)}” was not ${isDismissed ? "dismissed" : "restored"}. ${error.message}`;
      return updatePanel();
    }
    errorMessage = "";
    if (!isDismissed || getVisibleAnnotations().length === 0) selectedCategory = "";
    expandAnnotation(null);
    const focusedAnnotation = isDismissed ? nextAnnotation : annotation;
    return focusControl(focusedAnnotation ? `annotation-${focusedAnnotation.id}` : "category");
  }

  function handleKeyDown(event) {
    if (event.key !== "Escape" || expandedId === null) return;
    event.stopPropagation(); // otherwise Escape also closes the essay
    focusControl(`annotation-${expandedId}`);
    expandAnnotation(null);
  }

  function renderAnnotation(annotation) {
    const { id, category, message, suggestion } = annotation;
    const isExpanded = id === expandedId;
    return [
      h("button", {
        class: "annotation",
        "data-key": `annotation-${id}`,
        "aria-expanded": String(isExpanded),
        "aria-label": `${getSpanText(annotation)}: ${category}`,
        title: formatLabel(category),
        onclick: () => expandAnnotation(isExpanded ? null : id),
      }, getSpanText(annotation)),
      isExpanded && h("span", { class: "annotation-detail", role: "note" },
        h("span", {}, h("strong", {}, `${formatLabel(category)}. `), message, renderSuggestion(suggestion)),
        canCorrect() && h("button", { class: "secondary", "data-key": "dismiss", onclick: () => setDismissed(annotation, true) }, "Dismiss")),
    ];
  }

  function renderAnnotatedText() {
    const annotations = getVisibleAnnotations();
    return h("p", { class: "text", dir: "auto" },
      annotations.map((annotation, index) => [
        getSpanText({ start: annotations[index - 1]?.end ?? 0, end: annotation.start }), renderAnnotation(annotation),
      ]),
      getSpanText({ start: annotations.at(-1)?.end ?? 0 }));
  }

  function renderCategoryFilter() {
    const groups = [...Map.groupBy(feedback.annotations, ({ category }) => category)].sort(([, left], [, right]) => right.length - left.length);
    const handleChange = (event) => {
      selectedCategory = event.target.value;
      expandAnnotation(null);
    };
    return h("label", { class: "inline" }, "Category", h("select", { "data-key": "category", onchange: handleChange },
      h("option", { value: "" }, `All (${feedback.annotations.length})`),
      groups.map(([category, { length }]) => h("option", { value: category, selected: category === selectedCategory }, `${formatLabel(category)} (${length})`))));
  }

  function renderDismissedList() {
    const renderItem = (annotation) => h("li", {}, `“${getSpanText(annotation)}” (${annotation.category}) `,
      h("button", { class: "secondary", "aria-label": `Restore ${getSpanText(annotation)}`, onclick: () => setDismissed(annotation, false) }, "Restore"));
    return feedback.dismissed.length > 0 && [
      h("h3", {}, "Dismissed, and hidden from the student"),
      h("ul", { "aria-label": "Dismissed" }, feedback.dismissed.map(renderItem)),
    ];
  }

  function updatePanel() {
    const { error_count: errorCount, word_count: wordCount } = feedback.summary;
    updateChildren(panel,
      h("div", { class: "toolbar" }, renderCategoryFilter(),
        h("a", { href: buildApiUrl(`essays/${feedback.id}/feedback/report`), target: "_blank" }, "Page for the student")),
      h("p", { class: "note" }, `${formatCount(errorCount, "mark")} in ${formatCount(wordCount, "word")}. `,
        errorCount > 0 && "Choose an underlined word for advice. ", "Not every error is found."),
      errorMessage && h("p", { class: "error", role: "alert" }, errorMessage),
      renderAnnotatedText(), renderDismissedList(), renderSummary(feedback.summary));
  }

  panel.addEventListener("keydown", handleKeyDown);
  updatePanel();
  return panel;
}

function renderSuggestion(suggestion) {
  if (suggestion === null) return null;
  return suggestion === "" ? " Try without it." : [" Try: ", h("strong", {}, suggestion)];
}

function renderSummary({ strengths, practice }) {
  const renderPracticeItem = ({ category, count, advice, example }) => h("li", {},
    h("strong", {}, `${formatLabel(category)} (${count}). `), advice,
    h("p", { class: "note" }, example.before, h("u", {}, example.text), example.after));
  return [
    strengths.length > 0 && [h("h3", {}, "What went well"), h("ul", {}, strengths.map((strength) => h("li", {}, strength)))],
    practice.length > 0 && [h("h3", {}, "What to practice"), h("ul", { "aria-label": "What to practice" }, practice.map(renderPracticeItem))],
  ];
}
