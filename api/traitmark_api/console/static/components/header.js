// The page header: navigation, the signed-in key and sign-out.

import { fetchJson, session } from "../api.js";
import { h } from "../dom.js";
import { clearDrafts, listDrafts } from "../essay/drafts.js";
import { formatCount } from "../format.js";
import { ROUTES, isRouteAllowed } from "../routes.js";
import { buildUrl } from "../urls.js";

// These pages keep the selected tenant from one to the next.
const ADMIN_ROUTE_NAMES = new Set(["service", "keys", "audit"]);

export function renderHeader({ name: routeName, params }, onSignedOut) {
  const brand = h("span", { class: "brand" }, "Traitmark");
  if (!session.key) return brand;

  async function signOut() {
    const draftCount = listDrafts().length;
    if (draftCount > 0 && !confirm(`Your changes to ${formatCount(draftCount, "essay")} are not saved. Discard them and sign out?`)) return;
    try {
      await fetchJson("session", { method: "DELETE" });
    } catch (error) {
      if (error.status !== 401) {
        alert(`You are still signed in. ${error.message}`);
        return;
      }
    }
    clearDrafts();
    session.key = null;
    onSignedOut();
  }

  const currentName = ROUTES.get(routeName)?.parent ?? routeName;
  const links = [...ROUTES]
    .filter(([, route]) => route.label && isRouteAllowed(route))
    .map(([name, { label }]) => h("a", { href: buildUrl(name, ADMIN_ROUTE_NAMES.has(name) ? { tenant: params.tenant } : {}), "aria-current": name === currentName && "page" }, label));
  const { label, role, tenant } = session.key;
  return [
    brand,
    h("nav", { "aria-label": "Pages" }, links),
    h("p", { class: "account" }, h("span", {}, `${label ?? role}, ${tenant}`), h("button", { class: "secondary", onclick: signOut }, "Sign out")),
  ];
}
