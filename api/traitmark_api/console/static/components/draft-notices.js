// A notice on every page for each unsaved correction.

import { h } from "../dom.js";
import { listDrafts } from "../essay/drafts.js";
import { formatEssayName } from "../format.js";
import { buildEssayUrl } from "../urls.js";

/** The essay `openEssayId` is omitted, because its form shows the draft. */
export function renderDraftNotices(openEssayId) {
  return listDrafts().filter(({ essayId }) => essayId !== openEssayId).map(({ essayId, baseEssay, errorMessage }) => h("p", { class: "error", role: "status" },
    "Your changes for ", h("a", { href: buildEssayUrl(essayId) }, formatEssayName(baseEssay)), " are not saved. ", errorMessage));
}
