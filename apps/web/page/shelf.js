// The user's recent work, kept in the browser. docs/web.md defines the form. Where storage is
// refused the shelf is empty, and keeps nothing.

/** @typedef {{work: number, title: string, link: string, time?: number}} Kept */

const PREFIX = "glowlife.work.";
const VERSION = 1;
const WORKS_MAX = 100;

/**
 * For each work that this tab has had: the number that it is kept under, and the link that was last
 * there.
 * @type {Map<number, {number: number, link: string}>}
 */
const known = new Map();

/** A link's last field has its source. @param {string} link */
const subjectOf = (link) => link.slice(link.lastIndexOf("&"));

/** @template Result @param {(storage: Storage) => Result} use @returns {Result | undefined} */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {number | undefined} work @returns {Kept | undefined} */
export function findWork(work) {
  const { version, title, link, time } =
    withStorage((storage) => JSON.parse(storage.getItem(PREFIX + work) ?? "")) ?? {};
  const isWhole = version === VERSION && typeof title === "string" && typeof link === "string";
  return isWhole && work !== undefined ? { work, title, link, time } : undefined;
}

/** The one that was last used first. */
export function recentWork() {
  return (withStorage(Object.keys) ?? [])
    .flatMap((key) => (key.startsWith(PREFIX) && findWork(+key.slice(PREFIX.length))) || [])
    .sort((a, b) => (b.time ?? b.work) - (a.time ?? a.work));
}

/** @param {number} work */
export function dropWork(work) {
  withStorage((storage) => storage.removeItem(PREFIX + work));
}

/** Notes the link that a work has been opened from. @param {number} work @param {string} link */
export function knowWork(work, link) {
  known.set(work, { number: work, link });
}

/**
 * Past the count, the one that was least recently used goes. None goes to make room for a large one.
 * @param {Kept} kept
 * @returns {boolean} whether it was kept
 */
export function keepWork({ work, title, link }) {
  const last = known.get(work);
  const there = findWork(last?.number ?? work);
  // If another tab has changed it, or it has been forgotten, that stands.
  const isTaken = last !== undefined && there?.link !== last.link;
  if (isTaken && subjectOf(link) === subjectOf(last.link)) {
    return false;
  }
  const time = Date.now();
  const number = isTaken ? time : (last?.number ?? work);
  return !!withStorage((storage) => {
    storage.setItem(PREFIX + number, JSON.stringify({ version: VERSION, title, link, time }));
    known.set(work, { number, link });
    if (there === undefined || isTaken) {
      recentWork()
        .filter((old) => old.work !== number)
        .filter((old, i) => i >= WORKS_MAX - 1 || subjectOf(old.link) === subjectOf(link))
        .forEach((old) => dropWork(old.work));
    }
    return true;
  });
}
