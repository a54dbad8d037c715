// Where a list's and a language's files are. Each is in a folder named after its own contents,
// so that a change to one leaves the addresses of all the others as they were.

/** @type {Record<string, string>} By the file's name. A file that is not here is beside this one. */
const folders = JSON.parse(document.getElementById("folders")?.textContent ?? "{}");

/** @param {string} name The name of a file of data among the assets. */
export function addressOf(name) {
  return new URL(folders[name] ? `../${folders[name]}/${name}` : name, import.meta.url).href;
}
