// The tenant that an admin page shows. Only the operator can choose another one than the key's.

import { isOperator, session } from "../api.js";
import { buildUrl } from "../urls.js";
import { renderField, renderSelect } from "./forms.js";

export const getTenant = (view) => view.params.tenant ?? session.key.tenant;

/** A change loads a new view, so that no data or message of one tenant remains under another's name. */
export async function renderTenantSelect(view) {
  if (!isOperator()) return null;
  const tenants = await view.fetchJson("admin/tenants");
  const handleChange = (event) => { location.hash = buildUrl(view.name, { tenant: event.target.value }); };
  const attributes = { onchange: handleChange, "data-initial-focus": Boolean(view.params.tenant) && !view.params.model };
  return renderField("Tenant", renderSelect(attributes, tenants.map(({ name }) => [name, name]), getTenant(view)));
}
