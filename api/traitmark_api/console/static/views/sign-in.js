// Sign-in: exchanges a key for a session cookie. The URL is unchanged, so the requested page follows.

import { fetchJson } from "../api.js";
import { renderField, renderForm } from "../components/forms.js";
import { h } from "../dom.js";
import { hasDraftsOfAnyKey } from "../essay/drafts.js";

const INVALID_KEY_MESSAGE = "This key is unknown or revoked. Check it, or ask your administrator for a new one.";

export function renderSignInView(onSignedIn) {
  async function signIn({ key }) {
    if (!/^[ -~]+$/.test(key)) throw new Error(INVALID_KEY_MESSAGE); // not a valid header value
    try {
      await fetchJson("session", { method: "POST", headers: { Authorization: `Bearer ${key}` } });
    } catch (error) {
      throw error.status === 401 ? new Error(INVALID_KEY_MESSAGE) : error;
    }
    await onSignedIn();
  }

  return h("section", { class: "card narrow" }, h("h1", {}, "Sign in"), renderForm(signIn,
    renderField("Key", h("input", { name: "key", type: "password", autocomplete: "current-password", required: true, "data-initial-focus": true })),
    h("p", { class: "note" }, "Your administrator gives you the key. On a shared computer, sign out when you finish."),
    hasDraftsOfAnyKey() && h("p", {}, "Unsaved changes are kept in this tab. Sign in with the same key to save them."),
    h("button", {}, "Sign in")));
}
