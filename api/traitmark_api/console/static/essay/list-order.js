// The order in which a list last showed its essays. It is a snapshot, so Previous and Next still work after a
// correction has removed the open essay from the review list.

const STORAGE_KEY = "list-order";

const readSnapshot = (listUrl) => {
  const snapshot = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
  return snapshot?.listUrl === listUrl ? snapshot : { listUrl, ids: [] };
};
const updateSnapshot = (listUrl, changes) => sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readSnapshot(listUrl), ...changes }));

export const getListOrder = (listUrl) => readSnapshot(listUrl).ids;
export const saveListOrder = (listUrl, ids) => updateSnapshot(listUrl, { ids });
export const getLastOpenedId = (listUrl) => readSnapshot(listUrl).lastOpenedId;
export const saveLastOpenedId = (listUrl, lastOpenedId) => updateSnapshot(listUrl, { lastOpenedId });
