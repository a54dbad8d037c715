// The browser's address bar and its Back button. The address names the round, so that Back and a
// reload keep it. An open dialog has an entry of its own, so that Back closes it.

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

  // A dialog's entry stays when its button closes it, because going back takes time and would
  // race with whatever the player does next. The entry is used again, or else skipped here.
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
