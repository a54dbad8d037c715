/** Asks the browser not to clear the saves when space runs low, unless it would prompt. */
export async function askToPersist() {
  try {
    const name = /** @type {PermissionName} */ ("persistent-storage");
    const wouldPrompt = navigator.userAgent.includes("Firefox") &&
      (await navigator.permissions.query({ name })).state !== "granted";
    if (!wouldPrompt) await navigator.storage.persist();
  } catch {
    // The browser has no such thing. Backups remain the safeguard.
  }
}
