/** Storage may be full or forbidden. @type {<T>(work: () => T) => T | null} */
export function ifAllowed(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
