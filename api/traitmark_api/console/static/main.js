// The entry point: the session, and routing by URL fragment.

import { fetchJson, session } from "./api.js";
import { renderDraftNotices } from "./components/draft-notices.js";
import { renderHeader } from "./components/header.js";
import { h, updateChildren } from "./dom.js";
import { draftEvents, hasDraftsOfAnyKey } from "./essay/drafts.js";
import { DEFAULT_ROUTE_NAME, ROUTES, isRouteAllowed } from "./routes.js";
import { parseUrl } from "./urls.js";
import { ViewContext } from "./view-context.js";
import { renderSignInView } from "./views/sign-in.js";

const main = document.querySelector("main");
let currentView = null;

async function loadSession() {
  try {
    [session.key, session.rubric] = await Promise.all([fetchJson("key"), fetchJson("rubric")]);
  } catch (error) {
    if (error.status !== 401) throw error;
  }
}

async function renderRoute(view) {
  if (!session.key) await loadSession();
  if (!session.key) return renderSignInView(showCurrentRoute);
  const route = ROUTES.get(view.name);
  if (!route || (route.requiredParam && !view.params[route.requiredParam])) throw new Error("There is no page at this address.");
  if (!isRouteAllowed(route)) throw new Error("Your key does not allow this page.");
  return route.render(view);
}

function renderErrorPage(error) {
  return h("section", { class: "card" }, h("h1", {}, "This page cannot be shown"),
    h("p", { role: "alert" }, error.message), h("button", { onclick: showCurrentRoute }, "Try again"));
}

function updateDraftNotices() {
  const openEssayId = currentView.name === "essay" ? currentView.params.id : null;
  updateChildren(document.querySelector("#drafts"), session.key && renderDraftNotices(openEssayId));
}

async function showCurrentRoute() {
  const { name, params } = parseUrl(location.hash);
  currentView?.dispose();
  const view = new ViewContext(name || DEFAULT_ROUTE_NAME, params);
  currentView = view;
  // The previous view is removed at once, so that its scores never appear under the new URL.
  main.replaceChildren(h("p", { class: "note" }, "Loading…"));
  const content = await renderRoute(view).catch(renderErrorPage);
  if (view !== currentView) return;
  updateChildren(document.querySelector("header"), renderHeader(view, showCurrentRoute));
  updateDraftNotices();
  updateChildren(main, content);
  const heading = main.querySelector("h1");
  heading.tabIndex = -1;
  document.title = `${heading.textContent} · Traitmark`;
  scrollTo(0, 0);
  const initialFocus = main.querySelector("[data-initial-focus]");
  (initialFocus ?? heading).focus({ preventScroll: !initialFocus });
}

function reloadSession() {
  session.key = null;
  showCurrentRoute();
}

/** Tabs share the cookie, so after a sign-in in another tab, a save in this one would have another author. */
async function verifySession() {
  const key = session.key && await fetchJson("key").catch(() => null); // the view's refresh reports an outage
  if (key && key.id !== session.key?.id) reloadSession();
}

session.addEventListener("expired", reloadSession);
addEventListener("focus", verifySession);
draftEvents.addEventListener("change", updateDraftNotices);
addEventListener("hashchange", showCurrentRoute);
addEventListener("beforeunload", (event) => { if (hasDraftsOfAnyKey()) event.preventDefault(); });
showCurrentRoute();
