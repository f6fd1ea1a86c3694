// Unsaved corrections. They are in sessionStorage, so they survive navigation, a reload and an expired session.
// A draft is `{ essayId, baseEssay, values, errorMessage }`, where `baseEssay` is the revision that the teacher
// saw when they began to type, and `values` maps the names of the edited fields to their text.

import { session } from "../api.js";

/** Dispatches `change` after each write. */
export const draftEvents = new EventTarget();

// Scoped to the key, so that the next teacher to sign in on this tab sees none.
const getStorageKey = () => `drafts-${session.key?.id}`;

export const listDrafts = (storageKey = getStorageKey()) => JSON.parse(sessionStorage.getItem(storageKey)) ?? [];
export const hasDraftsOfAnyKey = () => Object.keys(sessionStorage).some((name) => name.startsWith("drafts-") && listDrafts(name).length > 0);
export const clearDrafts = () => sessionStorage.removeItem(getStorageKey());

/** The store remains bound to the current key, so a save that fails with 401 can still record its error. */
export function openDraftStore(essayId) {
  const storageKey = getStorageKey();
  return {
    read: () => listDrafts(storageKey).find((draft) => draft.essayId === essayId),
    /** Null deletes the draft. */
    write(draft) {
      const otherDrafts = listDrafts(storageKey).filter((other) => other.essayId !== essayId);
      sessionStorage.setItem(storageKey, JSON.stringify(draft ? [...otherDrafts, { ...draft, essayId }] : otherDrafts));
      draftEvents.dispatchEvent(new Event("change"));
    },
  };
}
