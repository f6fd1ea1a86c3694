// One essay: its text and feedback, its shared passages, scores and grade, the correction form and the history.

import { canCorrect } from "../api.js";
import { isEssayPending } from "../components/essay-table.js";
import { joinWithDots, renderAssignmentLink, renderCard, renderCourseLink, renderLink, renderPageHeading } from "../components/layout.js";
import { h, updateChildren } from "../dom.js";
import { createCorrectionForm } from "../essay/correction-form.js";
import { renderGrade } from "../essay/grade-panel.js";
import { renderHistory } from "../essay/history.js";
import { renderEssayNavigation } from "../essay/navigation.js";
import { renderNotices, renderScores } from "../essay/score-panel.js";
import { renderSimilarity } from "../essay/similarity-panel.js";
import { renderTextPanel } from "../essay/text-panel.js";
import { formatEssayName, formatTimestamp } from "../format.js";
import { buildStudentUrl } from "../urls.js";

export async function renderEssayView(view) {
  const path = `essays/${encodeURIComponent(view.params.id)}`;
  const [notices, similarity, grade, formContainer, history] = Array.from({ length: 5 }, () => h("div"));
  const [textCard, scoreCard] = [renderCard(), renderCard()];
  let essay;
  let correctionForm;
  const loadedVersions = new Map();

  function showEssay(latestEssay) {
    if (latestEssay.revision < essay?.revision) return; // a refresh that began before a save
    essay = latestEssay;
    updateChildren(notices, renderNotices(essay));
    updateChildren(scoreCard, renderScores(essay), !canCorrect() && essay.comment && h("p", { class: "comment", dir: "auto" }, essay.comment));
    updateChildren(grade, renderGrade(essay));
    if (!canCorrect() || essay.revision === 0) return;
    if (!correctionForm) {
      correctionForm = createCorrectionForm(view, essay, handleSaved);
      formContainer.append(correctionForm.form);
    }
    correctionForm.updateForm(essay);
  }

  function handleSaved(savedEssay) {
    showEssay(savedEssay);
    view.refresh();
  }

  async function loadIfChanged(loadSection, version) {
    if (loadedVersions.get(loadSection) === version) return;
    await loadSection();
    loadedVersions.set(loadSection, version);
  }

  async function loadText() {
    const essayText = await view.fetchJson(`${path}/text`);
    textCard.replaceChildren(h("h2", { class: "visually-hidden" }, "Text"), renderTextPanel(essay, essayText, view.signal));
  }

  async function loadHistory() {
    updateChildren(history, essay.revision > 1 && renderHistory(await view.fetchJson(`${path}/results`)));
  }

  async function loadRubric() {
    correctionForm.setRubric(await view.fetchJson(`rubrics/${encodeURIComponent(essay.rubric)}`, { version: essay.rubric_version }));
  }

  async function loadSimilarity() {
    const isFlagged = canCorrect() && essay.flags.includes("similar_to_classmate");
    updateChildren(similarity, isFlagged && renderSimilarity(essay, await view.fetchJson(`${path}/similarity`)));
  }

  await view.watch(async () => {
    showEssay(await view.fetchJson(path));
    await Promise.all([
      // The text appears with the first result, and the sentences' effects depend on the model.
      loadIfChanged(loadText, `${essay.revision > 0} ${essay.model_version}`),
      loadIfChanged(loadHistory, essay.revision),
      correctionForm && essay.rubric && loadIfChanged(loadRubric, `${essay.rubric_version} ${essay.rubric}`),
      loadSimilarity(),
    ]);
    return isEssayPending(essay);
  });
  const name = formatEssayName(essay);
  const subtitle = joinWithDots(
    renderCourseLink(essay), renderAssignmentLink(essay), formatTimestamp(essay.submitted_at), essay.file_name !== name && essay.file_name);
  return [
    renderPageHeading(essay.student_id ? renderLink(buildStudentUrl(essay), name) : name, subtitle, renderEssayNavigation(view, essay)),
    notices,
    h("div", { class: "essay-columns" }, h("div", {}, similarity, textCard), h("div", {}, grade, scoreCard, formContainer, history)),
  ];
}
