// Where the player is: a language, a word list and a round. It runs on every page, and
// points the page's links there. Without JavaScript they lead to the language's default game.

import { attempt, prefixOf } from "../storage/store.js";

/**
 * @typedef {object} Place
 * @property {string} language
 * @property {string} list
 * @property {string} hash The round, as the game page's address names it. Empty for the daily game.
 * @property {boolean} [isChosen] The player picked or played this list, so it stays with them.
 * @property {"list" | "language"} [chosenBy] The link to it, until its page has arrived.
 * @property {string} [resumeOn] The day on which the front page still leads back to this round.
 */

/**
 * What the build says about this page and its site.
 * @typedef {object} Page
 * @property {string} site The site's id.
 * @property {string} root The site's address, relative to this page.
 * @property {Record<string, string>} defaults Each page language, and the list that it plays.
 * @property {string[]} lists
 * @property {string} language
 * @property {string} [list] On a game page, its list.
 * @property {boolean} [isNamed] The page's address names the list, as that of a shared link does.
 * @property {boolean} [isSignpost] It is shown at any address, in place of a missing page.
 */

/** @typedef {ReturnType<typeof followPlace>} PlaceFinder */

const HOME = "own-place";

/** The page's own, which entries/head.js has made. */
export const playersPlace = () => /** @type {PlaceFinder} */ (Reflect.get(globalThis, "place"));

/** @param {Page} page */
export function followPlace(page) {
  const { defaults, lists, language } = page;
  const root = new URL(page.root, location.href).href;
  const prefix = prefixOf(page.site);
  // Opened from disk, or on a host that serves no folders, an address must name its file.
  const fileName = /\/index\.html$/.test(location.pathname) || location.protocol === "file:"
    ? "index.html"
    : "";
  const today = () => new Date().toDateString();

  /**
   * Each tab keeps where it last was, and the device keeps what was last played.
   * @param {"sessionStorage" | "localStorage"} area
   * @returns {Place | undefined}
   */
  const read = (area, name = "place") =>
    attempt(() => {
      const place = JSON.parse(globalThis[area][`${prefix}pref:${name}`] ?? "null");
      const isRound = /^(#.*)?$/.test(place?.hash);
      return isRound && lists.includes(place.list) && place.language in defaults
        ? place
        : undefined;
    }) ?? undefined;

  /**
   * @param {"sessionStorage" | "localStorage"} area
   * @param {Place | null} place
   */
  const write = (area, place, name = "place") =>
    attempt(() => globalThis[area].setItem(`${prefix}pref:${name}`, JSON.stringify(place)));

  /**
   * Notes a round for the front page to lead back to today, if it is under way. Only a choice of
   * list, or a guess in a list's daily game, makes it the player's home on other days too.
   * @param {{isUnderWay: boolean, isHome: boolean}} round
   * @param {Place} place
   */
  function keep({ isUnderWay, isHome }, place = { ...here(), isChosen: true }) {
    write("localStorage", { ...place, resumeOn: isUnderWay ? today() : "" });
    if (isHome) write("localStorage", place, HOME);
  }

  /** A link to another language or list counts once its page arrives. Offline, it may not. */
  function arrive() {
    const { chosenBy, ...place } = read("sessionStorage") ?? /** @type {Place} */ ({});
    if (!chosenBy) return;
    write("sessionStorage", page.isSignpost ? null : place);
    if (page.isSignpost) return;
    if (chosenBy === "list") return keep({ isUnderWay: false, isHome: true }, place);
    for (const name of ["place", HOME]) {
      const kept = read("localStorage", name);
      if (kept) write("localStorage", { ...kept, language: place.language }, name);
    }
  }

  /** The list and the date of each saved daily or archive game. */
  const savedGames = () =>
    (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) => {
      const [list, date] = key.split(`${prefix}game:`)[1]?.split(":") ?? [];
      return lists.includes(list) && date < "a" ? { list, date } : [];
    });

  /**
   * The round that was left under way today, or else the daily game of the player's home. With
   * games but no place, as after restoring a backup, the latest game tells.
   * @returns {Omit<Place, "language"> & {language?: string} | undefined}
   */
  function lastPlayed() {
    const place = read("localStorage");
    if (place?.resumeOn === today()) return place;
    const own = read("localStorage", HOME) ??
      (place ? undefined : savedGames().sort((a, b) => a.date < b.date ? 1 : -1)[0]);
    return own && { isChosen: true, ...own, hash: "" };
  }

  /** @returns {Place} */
  function here() {
    const known = read("sessionStorage") ?? lastPlayed();
    const asked = new URLSearchParams(location.search).get("list") ?? "";
    if (page.list) {
      const wasChosen = known?.list === page.list && known.isChosen;
      const isChosen = Boolean(page.isNamed || location.hash || wasChosen);
      return { language, list: page.list, hash: location.hash, isChosen };
    }
    if (lists.includes(asked) && asked !== known?.list) {
      return { language, list: asked, hash: "", isChosen: true };
    }
    return { language, list: defaults[language], hash: "", ...known };
  }

  /**
   * The same place in another language. Only a list that was neither chosen nor played changes.
   * @param {string} language
   * @param {Place} place
   * @returns {Place}
   */
  function inLanguage(language, place = here()) {
    const stays = place.isChosen || place.list === defaults[language] ||
      savedGames().some(({ list }) => list === place.list);
    return stays ? { ...place, language } : { language, list: defaults[language], hash: "" };
  }

  /**
   * The address of a place's game, below the site's.
   * @param {Place} place
   */
  const pathOf = ({ language, list, hash }) =>
    `${language}/${list === defaults[language] ? "" : `play/${list}/`}${fileName}${hash}`;

  /**
   * Points a link to the game or to an article at the player's place. Returns the place that
   * following it would choose, if it is a link to another language or list.
   * @param {HTMLAnchorElement} link
   * @returns {Place | undefined}
   */
  function point(link) {
    if (link.getAttribute("href")?.startsWith("#") || "fixed" in link.dataset) return;
    const url = new URL(link.dataset.plain ??= link.href);
    // Some hosts put addresses in lower case, so that "pt-br" stands for "pt-BR".
    const [code, name, list] = url.href.split(/[?#]/)[0].slice(root.length).split("/").map(
      (step) =>
        [...Object.keys(defaults), ...lists].find((id) => id.toLowerCase() === step) ?? step,
    );
    if (!url.href.startsWith(root) || !(code in defaults)) return;
    if (url.pathname.endsWith("/")) url.pathname += fileName;
    link.href = url.href;
    if (name === "play" && !link.hreflang) {
      return { language: code, list, hash: "", isChosen: true, chosenBy: "list" };
    }
    if (code !== language && !link.hreflang) return;

    const place = inLanguage(code);
    if (!name || name === "play") {
      link.href = root + pathOf(place);
    } else {
      if (place.list !== defaults[code]) url.searchParams.set("list", place.list);
      link.href = url.href;
    }
    return link.hreflang ? { ...place, chosenBy: "language" } : undefined;
  }

  const pointAll = () => document.querySelectorAll("a").forEach((link) => link.href && point(link));

  /** A link is also pointed as it is used, so the game's next frame need not wait for this. */
  const pointSoon = () => page.list && !fileName ? setTimeout(pointAll, 500) : pointAll();

  /**
   * Notes the round on the board, for this tab's links.
   * @param {boolean} hasLetters
   */
  function note(hasLetters) {
    const place = here();
    if (document.hidden) return;
    write("sessionStorage", { ...place, isChosen: place.isChosen || hasLetters });
  }

  /** A home that only the saved games tell is written down, before a friend's game can move it. */
  function settle() {
    const home = !read("localStorage") && !read("localStorage", HOME) && lastPlayed();
    if (home) write("localStorage", { language, ...home }, HOME);
  }

  /** @param {Event} event */
  function onUse({ target, type }) {
    const link = /** @type {Element} */ (target).closest?.("a[href]");
    const chosen = link && point(/** @type {HTMLAnchorElement} */ (link));
    if (chosen && type === "click") write("sessionStorage", chosen);
  }

  arrive();
  // Links that a dialog adds are pointed as they are used.
  addEventListener("DOMContentLoaded", pointSoon);
  addEventListener("pageshow", pointSoon);
  addEventListener("pointerdown", onUse, true);
  addEventListener("click", onUse, true);

  return {
    root,
    defaults,
    here,
    inLanguage,
    pathOf,
    fileName,
    note,
    keep,
    settle,
    pointSoon,

    /** The language that the player picked from the links, if they ever did. */
    chosenLanguage: () => attempt(() => localStorage[`${prefix}pref:language`]),
    lastPlayed,

    /**
     * For the front page: the game last played, or else that of a language.
     * @param {string} firstLanguage For a player who has not played in any.
     */
    pathFromFront(firstLanguage) {
      const place = { language: firstLanguage, ...lastPlayed() };
      const game = { list: defaults[place.language], hash: "", ...place };
      const path = pathOf({ ...game, hash: location.hash || game.hash });
      write("sessionStorage", game);
      attempt(() => sessionStorage.setItem(`${prefix}from-front`, root + path));
      return path;
    },

    /** Whether the front page sent the player here just now. */
    isFromFront: () =>
      attempt(() => {
        const sent = sessionStorage[`${prefix}from-front`];
        sessionStorage.removeItem(`${prefix}from-front`);
        return sent?.toLowerCase() === location.href.toLowerCase();
      }),
  };
}
