// The oldest browsers that the site is for, and what they lack according to MDN's published data.
// deno-lint-ignore-file no-import-prefix

import data from "npm:@mdn/browser-compat-data@8.1.9" with { type: "json" };

export const OLDEST = { safari: 15.4, safari_ios: 15.4, chrome: 108, firefox: 121 };

/** The entry with a dotted name, such as "api.Navigator.share", if MDN has one. */
export const entryOf = (name) => name.split(".").reduce((entry, key) => entry?.[key], data);

/** The names of the entries inside another. */
export const namesIn = (name) => Object.keys(entryOf(name) ?? {});

/** The oldest browsers that lack a feature. A name that MDN does not have is lacking in none. */
export function lackingIn(name) {
  const support = entryOf(name)?.__compat?.support;
  if (!support) return [];
  return Object.keys(OLDEST).filter((browser) => {
    return ![support[browser]].flat().some((since) => covers(since, OLDEST[browser]));
  });
}

function covers({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  const number = (text) => parseFloat(String(text).replace("≤", ""));
  return !flags && !prefix && !alternative_name && number(version_added) <= version &&
    !(number(version_removed) <= version);
}
