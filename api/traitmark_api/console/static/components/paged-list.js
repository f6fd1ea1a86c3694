// A searchable, paged list that refreshes itself. The search text and the cursor are URL parameters.

import { h, updateChildren } from "../dom.js";
import { buildUrl } from "../urls.js";
import { renderButtonLink } from "./layout.js";

const SEARCH_DEBOUNCE_MILLISECONDS = 200;
const PAGE_SIZE = 100;

/** A text input that is bound to the URL parameter `name`. */
export function renderFilterInput(view, name, label, type = "search") {
  let timer;
  const handleInput = (event) => {
    clearTimeout(timer);
    timer = setTimeout(() => view.signal.aborted || view.updateParams({ [name]: event.target.value.trim() }), SEARCH_DEBOUNCE_MILLISECONDS);
  };
  return h("label", {}, label, h("input", { type, value: view.params[name], maxlength: 255, oninput: handleInput }));
}

export function renderPageLinks(view, nextCursor) {
  const renderPageLink = (after, label) => renderButtonLink(buildUrl(view.name, { ...view.params, after }), label);
  return h("p", { class: "actions" }, view.params.after && renderPageLink(null, "First page"), nextCursor && renderPageLink(nextCursor, "Next page"));
}

/**
 * `resource` is both the API path and the response's list field. `getQuery` returns the filters.
 * `renderItems(items, query)` is not called for an empty list. `isPending(item)` shortens the refresh interval.
 */
export async function renderPagedList(view, { resource, searchLabel, getQuery, renderItems, emptyMessage, controls, isPending, pageSize = PAGE_SIZE }) {
  const container = h("div");
  await view.watch(async () => {
    const { search, after } = view.params;
    const query = { ...getQuery?.(), search };
    const page = await view.fetchJson(resource, { ...query, after, limit: pageSize });
    const items = page[resource];
    const message = search ? `Nothing matches “${search}”.` : emptyMessage;
    updateChildren(container,
      items.length > 0 ? renderItems(items, query) : h("p", { role: "status" }, after ? "There is nothing more." : message),
      renderPageLinks(view, page.has_more && page.cursor));
    return Boolean(isPending) && items.some(isPending);
  });
  return [h("div", { class: "filters" }, controls, searchLabel && renderFilterInput(view, "search", searchLabel)), container];
}
