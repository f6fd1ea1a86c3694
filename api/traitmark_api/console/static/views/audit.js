// A tenant's audit trail, newest first, with filters.

import { renderCard, renderPageHeading, renderTable } from "../components/layout.js";
import { renderFilterInput, renderPageLinks } from "../components/paged-list.js";
import { getTenant, renderTenantSelect } from "../components/tenant-select.js";
import { h, updateChildren } from "../dom.js";
import { formatTimestamp } from "../format.js";

const PAGE_SIZE = 100;

/** Returns the start of the local day that is `dayOffset` days after `date`, which is the value of a date input. */
function getDayStart(date, dayOffset = 0) {
  if (!date) return null;
  const start = new Date(`${date}T00:00`);
  start.setDate(start.getDate() + dayOffset);
  return start.toJSON();
}

export async function renderAuditView(view) {
  const tenant = getTenant(view);
  const entryList = h("div");
  const renderRow = (entry) => [entry.actor_label ?? entry.actor, entry.action, h("div", { class: "wide" }, entry.detail), formatTimestamp(entry.at)];
  const [tenantSelect] = await Promise.all([renderTenantSelect(view), view.watch(async () => {
    const { actor, action, search, from, to, after } = view.params;
    const query = { tenant, actor, action, search, since: getDayStart(from), until: after ?? getDayStart(to, 1), limit: PAGE_SIZE };
    const entries = await view.fetchJson("admin/audit", query);
    updateChildren(entryList,
      entries.length > 0 ? renderTable("Audit trail", ["Who", "Action", "Detail", "When"], entries.map(renderRow)) : h("p", { role: "status" }, "No entries match."),
      renderPageLinks(view, entries.length === PAGE_SIZE && entries.at(-1).at));
  })]);
  const filters = [["actor", "Key's full name"], ["action", "Action"], ["search", "Detail"], ["from", "From", "date"], ["to", "To", "date"]];
  return [
    renderPageHeading(`Audit trail of ${tenant}`, null, tenantSelect),
    renderCard(null, h("div", { class: "filters" }, filters.map((filter) => renderFilterInput(view, ...filter))), entryList),
  ];
}
