// The user's recent work, kept in the browser. docs/web.md defines the form. Where storage is
// refused the shelf is empty, and keeps nothing.

/** @typedef {{work: number, title: string, link: string}} Kept */

const PREFIX = "glowlife.work.";
const VERSION = 1;
const WORKS_MAX = 24;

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
  const { version, title, link } =
    withStorage((storage) => JSON.parse(storage.getItem(PREFIX + work) ?? "")) ?? {};
  const isWhole = version === VERSION && typeof title === "string" && typeof link === "string";
  return isWhole && work !== undefined ? { work, title, link } : undefined;
}

/** The newest first. */
export function recentWork() {
  return (withStorage(Object.keys) ?? [])
    .flatMap((key) => (key.startsWith(PREFIX) && findWork(+key.slice(PREFIX.length))) || [])
    .sort((a, b) => b.work - a.work);
}

/** @param {number} work */
export function dropWork(work) {
  withStorage((storage) => storage.removeItem(PREFIX + work));
}

/**
 * Past the count, the oldest goes. None goes to make room for a large one.
 * @param {Kept} kept
 * @returns {boolean} whether it was kept
 */
export function keepWork({ work, title, link }) {
  const isNew = findWork(work) === undefined;
  const kept = withStorage((storage) => {
    storage.setItem(PREFIX + work, JSON.stringify({ version: VERSION, title, link }));
    return true;
  });
  if (kept && isNew) {
    const others = recentWork().filter((other) => other.work !== work);
    others.slice(WORKS_MAX - 1).forEach((old) => dropWork(old.work));
  }
  return kept ?? false;
}
