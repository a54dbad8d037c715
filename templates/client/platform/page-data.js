/**
 * What the build has written into the page as JSON.
 * @param {"page" | "article" | "config" | "word-list"} id
 */
export const dataIn = (id) => JSON.parse(String(document.getElementById(id)?.textContent));
