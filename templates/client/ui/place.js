// The player's "place": a language, a word list and a round. This runs on every page, and rewrites
// the page's links to lead to that place. Without JavaScript they lead to the language's default
// game.
//
// Three places are stored:
// - the tab's place, in sessionStorage, which the links follow;
// - the last round played, in localStorage, which the front page resumes on the same day;
// - the player's home, in localStorage: the list whose daily game the front page opens otherwise.
//
// The first guess in a daily game sets the home. After that, only the player's choice of a list or
// a language changes it, so a friend's link never does.

import { chooseLanguage } from "../rules/languages.js";
import { attempt, prefixOf } from "../storage/store.js";

/**
 * @typedef {object} Place
 * @property {string} language
 * @property {string} list
 * @property {string} hash The round, as the game page's address names it. Empty for the daily game.
 * @property {boolean} [isChosen] The player picked or played this list, so a change of language
 *   does not change it.
 * @property {"list" | "language"} [chosenBy] The kind of link that the player clicked to get here.
 *   It is set only until the link's page has loaded.
 * @property {string} [resumeOn] The day on which the front page still leads back to this round.
 */

/**
 * What the build says about this page and its site.
 * @typedef {object} Page
 * @property {string} site The site's id.
 * @property {string} root The site's address, relative to this page.
 * @property {Record<string, string>} defaults The default list of each of the site's languages.
 * @property {string[]} lists
 * @property {string} language
 * @property {string} [list] On a game page, its list.
 * @property {boolean} [isNamed] The page's address names the list, as that of a shared link does.
 * @property {boolean} [isErrorPage] It is an error page: "not found" or "offline".
 */

/** @typedef {ReturnType<typeof followPlace>} PlaceFinder */

/** The name that the player's home is stored under. */
const HOME = "own-place";

/** This page's `PlaceFinder`, which entries/head.js has made. */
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
   * Reads a stored place. One that is damaged, or whose list or language is gone, is ignored.
   * @param {"sessionStorage" | "localStorage"} area
   * @returns {Place | null}
   */
  const read = (area, name = "place") =>
    attempt(() => {
      const place = JSON.parse(globalThis[area][`${prefix}pref:${name}`] ?? "null");
      const isRound = /^(#.*)?$/.test(place?.hash);
      return isRound && lists.includes(place.list) && place.language in defaults ? place : null;
    });

  /**
   * @param {"sessionStorage" | "localStorage"} area
   * @param {Place | null} place
   */
  const write = (area, place, name = "place") =>
    attempt(() => globalThis[area].setItem(`${prefix}pref:${name}`, JSON.stringify(place)));

  /**
   * Stores a round as the last one played. If it `isUnderWay`, the front page resumes it for the
   * rest of the day. If it `isHome`, its list becomes the home of a player who has none yet.
   * @param {{isUnderWay: boolean, isHome: boolean}} round
   */
  function keep({ isUnderWay, isHome }) {
    const place = { ...here(), isChosen: true };
    write("localStorage", { ...place, resumeOn: isUnderWay ? today() : "" });
    if (isHome && !read("localStorage", HOME)) write("localStorage", place, HOME);
  }

  /**
   * If the player came by a link to another language or list, stores that choice. This waits until
   * the link's page has loaded, since offline the player may get an error page instead.
   */
  function applyChosenLink() {
    const { chosenBy, ...place } = read("sessionStorage") ?? /** @type {Place} */ ({});
    if (!chosenBy) return;
    write("sessionStorage", page.isErrorPage ? null : place);
    if (page.isErrorPage) return;
    for (const name of ["place", HOME]) {
      const stored = chosenBy === "list" ? place : read("localStorage", name);
      if (stored) write("localStorage", { ...stored, language: place.language }, name);
    }
  }

  /** The list and the date of each saved daily or archive game. */
  const savedGames = () =>
    (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) => {
      const [list, date] = key.split(`${prefix}game:`)[1]?.split(":") ?? [];
      // Other rounds have a name in place of the date.
      return lists.includes(list) && /^\d/.test(date) ? { list, date } : [];
    });

  /**
   * The round that was left under way today, or else the daily game of the player's home. If there
   * are saves but no stored place, as after restoring a backup, the latest save's list is the home.
   * @returns {Omit<Place, "language"> & {language?: string} | undefined}
   */
  function lastPlayed() {
    const place = read("localStorage");
    if (place?.resumeOn === today()) return place;
    const home = read("localStorage", HOME) ??
      (place ? undefined : savedGames().sort((a, b) => a.date < b.date ? 1 : -1)[0]);
    return home && { isChosen: true, ...home, hash: "" };
  }

  /**
   * The language that the player has played in or chosen, or else the one that their browser likes
   * best. There is none if the site has none of those.
   */
  const playersLanguage = () =>
    chooseLanguage([
      (read("localStorage", HOME) ?? read("localStorage"))?.language ??
        attempt(() => localStorage[`${prefix}pref:language`]) ?? "",
      ...navigator.languages,
    ], Object.keys(defaults));

  /**
   * This tab's place. A game page decides its list. On any other page it is that of `?list=ID`, or
   * else the stored one, or else the language's default.
   * @returns {Place}
   */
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
   * The same place in another language. The list stays if the player chose it or has played it.
   * Otherwise it becomes that language's default list.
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
   * The path of a place's game page, relative to the site's root.
   * @param {Place} place
   */
  const pathOf = ({ language, list, hash }) =>
    `${language}/${list === defaults[language] ? "" : `play/${list}/`}${fileName}${hash}`;

  /**
   * Rewrites a link to the game or to an article, so that it leads to the player's list and round.
   * If it is a link to another language or list, returns the place that following it would choose.
   * @param {HTMLAnchorElement} link
   * @returns {Place | undefined}
   */
  function rewriteLink(link) {
    if (link.getAttribute("href")?.startsWith("#") || "fixed" in link.dataset) return;
    // `data-plain` remembers the address that the build wrote, as a link is rewritten many times.
    const url = new URL(link.dataset.plain ??= link.href);
    // Some hosts put addresses in lower case, so "pt-br" has to be read as "pt-BR".
    const [code, name, list] = url.href.split(/[?#]/)[0].slice(root.length).split("/").map(
      (segment) =>
        [...Object.keys(defaults), ...lists].find((id) => id.toLowerCase() === segment) ?? segment,
    );
    if (!url.href.startsWith(root) || !(code in defaults)) return;
    if (url.pathname.endsWith("/")) url.pathname += fileName;
    link.href = url.href;
    if (name === "play" && !link.hreflang) {
      // A link to one round, such as a friend's puzzle, is not a choice of its list.
      if (url.hash) return;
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

  const rewriteAllLinks = () =>
    document.querySelectorAll("a").forEach((link) => link.href && rewriteLink(link));

  /**
   * Rewrites all links. On a game page this waits, so as not to delay drawing the game: a link that
   * is used meanwhile is rewritten by `onLinkUse`.
   */
  const rewriteSoon = () =>
    page.list && !fileName ? setTimeout(rewriteAllLinks, 500) : rewriteAllLinks();

  /**
   * Stores the round on the board as this tab's place. Typing in it counts as choosing its list.
   * @param {boolean} hasLetters
   */
  function note(hasLetters) {
    const place = here();
    if (document.hidden) return;
    write("sessionStorage", { ...place, isChosen: place.isChosen || hasLetters });
  }

  /**
   * Stores the player's home if so far it is only inferred from the saves. Otherwise playing a
   * friend's link in another list would add a later save, and move the home to that list.
   */
  function settle() {
    const home = !read("localStorage") && !read("localStorage", HOME) && lastPlayed();
    if (home) write("localStorage", { language, ...home }, HOME);
  }

  /** @param {Event} event */
  function onLinkUse({ target, type }) {
    const link = /** @type {Element} */ (target).closest?.("a[href]");
    const chosen = link && rewriteLink(/** @type {HTMLAnchorElement} */ (link));
    if (chosen && type === "click") write("sessionStorage", chosen);
  }

  applyChosenLink();
  // Links that a dialog adds later are rewritten when they are pressed.
  addEventListener("DOMContentLoaded", rewriteSoon);
  addEventListener("pageshow", rewriteSoon);
  addEventListener("pointerdown", onLinkUse, true);
  addEventListener("click", onLinkUse, true);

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
    rewriteSoon,
    lastPlayed,
    playersLanguage,
  };
}
