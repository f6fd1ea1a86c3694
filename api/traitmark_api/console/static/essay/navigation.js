// Previous, Next and Close on an essay, and their keyboard shortcuts.

import { h } from "../dom.js";
import { buildAssignmentUrl, buildEssayUrl, buildUrl } from "../urls.js";
import { getListOrder, saveLastOpenedId } from "./list-order.js";

export function renderEssayNavigation(view, essay) {
  const defaultListUrl = essay.assignment_id ? buildAssignmentUrl(essay) : buildUrl("essays");
  const listUrl = view.params.from ? `#${view.params.from}` : defaultListUrl;
  const ids = getListOrder(listUrl);
  const index = ids.indexOf(essay.id);
  if (index >= 0) saveLastOpenedId(listUrl, essay.id);
  const buildNeighborUrl = (offset) => index >= 0 && ids[index + offset] && buildEssayUrl(ids[index + offset], listUrl);
  const commands = [
    { label: "Previous", key: "p", url: buildNeighborUrl(-1) },
    { label: "Next", key: "n", url: buildNeighborUrl(1) },
    { label: "Close", key: "Escape", url: listUrl },
  ].filter(({ url }) => url);

  function handleKeyDown(event) {
    const isTyping = event.target.matches("input, textarea, select") && event.key !== "Escape";
    if (isTyping || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const command = commands.find(({ key }) => key === event.key);
    if (command) location.hash = command.url;
  }

  document.addEventListener("keydown", handleKeyDown, { signal: view.signal });
  return h("nav", { class: "actions", "aria-label": "Essays in this list" },
    index >= 0 && h("span", { class: "note" }, `${index + 1} of ${ids.length}`),
    commands.map(({ label, key, url }) => h("a", { class: "button secondary", href: url, "aria-keyshortcuts": key },
      label, h("kbd", { "aria-hidden": "true" }, key === "Escape" ? "Esc" : key))));
}
