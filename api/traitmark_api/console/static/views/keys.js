// A tenant's keys: creation, course limits and revocation.

import { fetchJson, session } from "../api.js";
import { createActionRunner, renderField, renderForm, renderSelect } from "../components/forms.js";
import { renderCard, renderPageHeading, renderTable } from "../components/layout.js";
import { getTenant, renderTenantSelect } from "../components/tenant-select.js";
import { h, updateChildren } from "../dom.js";
import { formatDate, formatLabel } from "../format.js";

const ROLE_OPTIONS = [["teacher", "Teacher"], ["scoring", "Scoring, for an integration"], ["admin", "Admin"]];

export async function renderKeysView(view) {
  const tenant = getTenant(view);
  const keyList = h("div");
  const createdKey = h("p", { class: "success", role: "status" });
  const { output, runAction } = createActionRunner(view);

  async function createKey({ label, role, courses }) {
    const courseIds = courses.split("\n").map((line) => line.trim()).filter(Boolean);
    const json = { label, role, ...(courseIds.length > 0 && { course_ids: courseIds }) };
    const { key } = await fetchJson("admin/keys", { method: "POST", query: { tenant }, json });
    updateChildren(createdKey, `Copy this key for ${label} in ${tenant} now. It is not shown again: `, h("code", {}, key));
    form.reset();
    await view.refresh();
  }

  function renderRow(key) {
    const name = key.label ?? key.id;
    const revokeKey = () => runAction(`Revoke the key of ${name} in ${tenant}? This cannot be undone.`, `Nothing was changed for ${tenant}.`, async () => {
      await fetchJson(`admin/keys/${key.id}`, { method: "DELETE", query: { tenant } });
      return `The key of ${name} in ${tenant} is revoked.`;
    });
    const revokeButton = h("button", { class: "secondary", "data-key": key.id, "aria-label": `Revoke ${name}`, onclick: revokeKey }, "Revoke");
    const state = key.id === session.key.id ? "Your key" : revokeButton;
    return [name, formatLabel(key.role), key.course_ids?.join(", ") ?? "All", formatDate(key.created_at), key.revoked_at ? "Revoked" : state];
  }

  const form = renderForm(createKey,
    h("div", { class: "field-row" },
      renderField("Name, shown beside corrections", h("input", { name: "label", required: true, maxlength: 255 })),
      renderField("Role", renderSelect({ name: "role" }, ROLE_OPTIONS))),
    renderField("Courses, one per line (empty for all)", h("textarea", { name: "courses", rows: 2 })),
    h("button", {}, "Create key"), createdKey);
  const [tenantSelect] = await Promise.all([renderTenantSelect(view), view.watch(async () => {
    const keys = await view.fetchJson("admin/keys", { tenant });
    updateChildren(keyList, renderTable("Keys", ["Name", "Role", "Courses", "Created", "Action"], keys.map(renderRow)));
  })]);
  return [renderPageHeading(`Keys of ${tenant}`, null, tenantSelect), renderCard(null, keyList, output), renderCard(`New key for ${tenant}`, form)];
}
