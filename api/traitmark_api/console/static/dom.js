// DOM construction. Strings are inserted as text nodes, so user input is never parsed as markup.

/** Sets attributes (`on*` ones become event listeners) and appends children. Skips null, undefined and false. */
export function populateElement(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

/** Creates an HTML element, with the conventional name and signature of hyperscript. */
export const h = (tag, attributes = {}, ...children) => populateElement(document.createElement(tag), attributes, children);

export const findByKey = (container, key) => container.querySelector(`[data-key="${CSS.escape(key)}"]`);

/**
 * Replaces the children of `container` if their markup differs. Preserves scroll offset, and focus by `data-key`.
 * Equal markup keeps the old listeners, so any value that a listener captures must appear in the markup.
 */
export function updateChildren(container, ...children) {
  const replacement = h("div", {}, children);
  if (replacement.innerHTML === container.innerHTML) return;
  const focusedKey = container.contains(document.activeElement) && document.activeElement.dataset.key;
  const scrollLeft = container.querySelector(".scroll")?.scrollLeft;
  container.replaceChildren(...replacement.childNodes);
  container.querySelector(".scroll")?.scrollTo(scrollLeft ?? 0, 0);
  if (focusedKey) findByKey(container, focusedKey)?.focus({ preventScroll: true });
}
