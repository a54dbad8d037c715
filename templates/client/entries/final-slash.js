// The first script of a page, which repairs its address. Some hosts serve a folder's page without
// its final slash, which breaks every relative address. And a mail program may encode the `#` of a
// link, which then ends up in the query if a tracker has added one.

const { pathname, search, hash } = location;
const path = /(\/|\.html)$/.test(pathname) ? pathname : `${pathname.replace(/\/index$/, "")}/`;
const repaired = path + search.replace(/%(25)*23/, "#");
if (repaired !== pathname + search) history.replaceState(history.state, "", repaired + hash);
