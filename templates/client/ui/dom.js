// Finding and making elements. Text always goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */
/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>}
 * Attributes
 */

/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
export function find(selector, parent = document) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * @param {string} selector
 * @param {ParentNode} [parent]
 */
export function findAll(selector, parent = document) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Sets attributes and appends children. A function is a listener; false or undefined removes.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function fill(element, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.flat().flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, ...children);
}

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function replace(element, ...children) {
  element.replaceChildren();
  fill(element, {}, ...children);
}

/**
 * Leaves the element alone if it has that text.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
