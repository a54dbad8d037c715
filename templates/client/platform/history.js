// The browser's address bar and its Back button. The address names the round, so that Back and a
// reload return to it. Opening a dialog adds a history entry, so that Back closes the dialog.

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {() => void} onAddress Called when Back, Forward or a link has changed the address.
 * @returns {(hash: string) => void} Puts a round into the address.
 */
export function followHistory(onAddress) {
  const isDialogEntry = () => history.state?.isDialog === true;
  const openDialogs = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open);
  /** The address, while the current entry is one that was added for a dialog. */
  let dialogAddress = isDialogEntry() && location.href;

  function addDialogEntry() {
    if (!openDialogs().length) return;
    if (!isDialogEntry()) history.pushState({ ...history.state, isDialog: true }, "");
    dialogAddress = location.href;
  }
  new MutationObserver(addDialogEntry).observe(document.body, { childList: true });

  // When a button closes a dialog, its history entry stays: `history.back()` takes time, and would
  // race with whatever the player does next. The next dialog or round reuses the entry. If the
  // player presses Back instead, no dialog is open to close, so the last branch goes back once
  // more.
  addEventListener("popstate", () => {
    const leftDialogEntry = dialogAddress === location.href && !isDialogEntry();
    const dialogs = openDialogs();
    dialogAddress = isDialogEntry() && location.href;
    if (!leftDialogEntry) {
      closeDialogs();
      onAddress();
    } else if (dialogs.length) {
      dialogs.at(-1)?.close();
      addDialogEntry();
    } else {
      history.back();
    }
  });
  addEventListener("pagehide", closeDialogs);

  return (hash) => {
    if (hash === location.hash) return;
    history[isDialogEntry() ? "replaceState" : "pushState"](null, "", hash || location.pathname);
    dialogAddress = false;
  };
}
