// The first script of a page. Some hosts serve a folder's page without its final slash, which
// breaks every relative address, so this puts the slash back.

const { pathname, search, hash } = location;
if (!/(\/|\.html)$/.test(pathname)) {
  history.replaceState(history.state, "", `${pathname.replace(/\/index$/, "")}/${search}${hash}`);
}
