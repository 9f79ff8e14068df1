// Small helpers for the document.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) {
    throw new TypeError(`the page has no #${id}`);
  }
  return /** @type {T} */ (found);
}

/**
 * Makes an element. A string among the children stays text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Leaves the same text alone, and so a selection of it. @param {string} id @param {string} text */
export function setText(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

/** Sets a class on the root, for the style sheet. @param {string} name @param {boolean} on */
export function setMode(name, on) {
  document.documentElement.classList.toggle(name, on);
}

/** Gives buttons their actions, by id. @param {Record<string, () => unknown>} actions */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) {
    element(id).addEventListener("click", () => action());
  }
}

/** @param {string} id @param {() => unknown} action */
export function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Whether it is, or is inside, what a selector names. @param {EventTarget | null} target @param {string} selector */
export function isIn(target, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** The fields that take typed and pasted text for themselves. */
export const TEXT_FIELDS = "textarea, input:not([type=range], [type=checkbox])";
