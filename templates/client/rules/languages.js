// Which of a site's languages suits a reader.

/** @type {Record<string, string>} */
const ALIASES = { no: "nb", nn: "nb" };

/**
 * The first of the wanted languages that the site has, by its whole tag or else its first part.
 * @param {readonly string[]} wanted
 * @param {string[]} offered
 */
export function chooseLanguage(wanted, offered) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  return wanted.flatMap((tag) =>
    offered.find((code) => code.toLowerCase() === tag.toLowerCase()) ??
      offered.find((code) => base(code) === base(tag)) ??
      offered.find((code) => code === ALIASES[base(tag)]) ?? []
  ).at(0);
}
