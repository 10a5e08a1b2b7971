// A browser that blocks cookies also refuses storage, and must still be able to watch and count.

/** @type {(key: string) => any} What `store` was last given in this tab, or null. */
export function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function store(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It is only a convenience that is lost.
  }
}
