// Comes first in a page. Some hosts serve a folder's page without its final slash, which breaks
// every relative address.

const { pathname, search, hash } = location;
if (!/(\/|\.html)$/.test(pathname)) {
  history.replaceState(history.state, "", `${pathname.replace(/\/index$/, "")}/${search}${hash}`);
}
