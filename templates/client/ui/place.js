// Where the player is: a language, a word list and a round. It runs on every page, and
// points the page's links there. Without JavaScript they lead to the language's default game.

import { attempt, prefixOf } from "../storage/store.js";

/**
 * @typedef {object} Place
 * @property {string} language
 * @property {string} list
 * @property {string} hash The round, as the game page's address names it. Empty for the daily game.
 * @property {boolean} [isChosen] The player picked or played this list, so it stays with them.
 * @property {boolean} [isPending] A link to it was followed, and no page has arrived yet.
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

  /** @param {Place} [place] */
  const isChallenge = (place) => place?.hash.startsWith("#challenge");

  /**
   * A friend's challenge is a detour, so the player's own place is kept beside it.
   * @param {Place} place
   */
  function remember(place) {
    write("localStorage", place);
    if (!isChallenge(place)) write("localStorage", place, "own-place");
  }

  // A link to another language or list counts once its page arrives. Offline, it may not.
  const { isPending, ...followed } = read("sessionStorage") ?? /** @type {Place} */ ({});
  if (isPending) {
    write("sessionStorage", page.isSignpost ? null : followed);
    if (!page.isSignpost) remember({ resumeOn: today(), ...followed });
  }

  /** The list and the date of each saved daily or archive game. */
  const savedGames = () =>
    (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) => {
      const [list, date] = key.split(`${prefix}game:`)[1]?.split(":") ?? [];
      return lists.includes(list) && date < "a" ? { list, date } : [];
    });

  /**
   * The game last played on this device. On a later day that means its list's new word, and after
   * a challenge the player's own game, if they have one.
   * @returns {Omit<Place, "language"> & {language?: string} | undefined}
   */
  function lastPlayed() {
    const place = read("localStorage");
    if (place?.resumeOn === today()) return place;
    const own = (isChallenge(place) ? read("localStorage", "own-place") : place) ??
      savedGames().sort((a, b) => a.date < b.date ? 1 : -1)[0] ?? place;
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
    const [code, name, list] = (url.origin + url.pathname).slice(root.length).split("/").map(
      (step) =>
        [...Object.keys(defaults), ...lists].find((id) => id.toLowerCase() === step) ?? step,
    );
    if (!url.href.startsWith(root) || !(code in defaults)) return;
    if (url.pathname.endsWith("/")) url.pathname += fileName;
    link.href = url.href;
    if (name === "play" && !link.hreflang) {
      return { language: code, list, hash: "", isChosen: true };
    }
    if (code !== language && !link.hreflang) return;

    const place = inLanguage(code);
    if (!name || name === "play") {
      link.href = root + pathOf(place);
    } else {
      if (place.list !== defaults[code]) url.searchParams.set("list", place.list);
      link.href = url.href;
    }
    return link.hreflang ? place : undefined;
  }

  const pointAll = () => document.querySelectorAll("a").forEach((link) => link.href && point(link));

  /** A link is also pointed as it is used, so the game's next frame need not wait for this. */
  const pointSoon = () => page.list ? setTimeout(pointAll, 500) : pointAll();

  /**
   * Notes the round on the board.
   * @param {{isPlayed?: boolean, isOver?: boolean}} news
   */
  function note({ isPlayed, isOver }) {
    if (document.hidden) return;
    const place = { ...here(), resumeOn: isOver ? "" : today() };
    if (isPlayed) {
      place.isChosen = true;
      remember(place);
    }
    write("sessionStorage", place);
  }

  /** @param {Event} event */
  function onUse({ target, type }) {
    const link = /** @type {Element} */ (target).closest?.("a[href]");
    const chosen = link && point(/** @type {HTMLAnchorElement} */ (link));
    if (chosen && type === "click") write("sessionStorage", { ...chosen, isPending: true });
  }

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
