// Getting from round to round: by a button, by the address, and by Back.

import {
  archiveRoute,
  DAILY,
  dailyRoute,
  practiceRoute,
  readAddress,
  ROUTES,
} from "../game/routes.js";
import { isLeftOut } from "../platform/config.js";
import { followHistory } from "../platform/history.js";
import { playersPlace } from "./place.js";
import { addDays } from "../rules/dates.js";
import { MODES } from "../rules/modes.js";
import { isOver, isUnderWay, seriesName } from "../rules/round.js";
import { find } from "./dom.js";
import { clearRoundNotice, dismissNotice, showNotice } from "./notices.js";
import { toast } from "./status.js";

/** @import { State } from "../game/game.js" */
/** @import { Route } from "../game/routes.js" */
/** @import { App } from "../main.js" */

/**
 * @param {Pick<App, "game" | "list" | "saves" | "later">} parts
 * @param {HTMLElement} main
 */
export function createNavigation({ game, list, saves, later }, main) {
  const showInAddress = followHistory(() => followAddress().then(() => storePlace(false)));

  /**
   * Tells the address and the page's links about the round on the board.
   * @param {State} state
   */
  function notePlace({ route, round, row }) {
    if (route.hash !== location.hash && !main.hasAttribute("aria-busy")) {
      history.replaceState(history.state, "", route.hash || location.pathname);
    }
    playersPlace().note(round.guesses.length + row.letters.length > 0);
  }

  /**
   * Tells later visits about the round that the player has gone to, or has made a move in.
   * @param {boolean} isMove
   */
  function storePlace(isMove) {
    const { route, round } = game.state();
    const isHome = isMove && Boolean(MODES[route.mode].counts);
    playersPlace().keep({ isUnderWay: isUnderWay(round), isHome });
  }

  /** @param {Route} route */
  function open(route) {
    if (game.open(route)) return;
    const why = route.mode === "practice" ? "no-practice" : "closed-day";
    return later(() => showNotice(why, { isAboutRound: true }));
  }

  /**
   * Opens a round that the player asked for.
   * @param {Route} route
   */
  function go(route) {
    if (route.mode === "daily") game.moveOn(route);
    showInAddress(route.hash);
    toast();
    clearRoundNotice();
    open(route);
    storePlace(false);
    find("h1", main).focus();
  }

  async function followAddress() {
    const [name, value = ""] = readAddress(location.hash);
    clearRoundNotice();
    const route = ROUTES.get(name)?.(value);
    if (route) return open(isLeftOut(route.mode) ? DAILY : route);
    main.setAttribute("aria-busy", "true");
    const isOpened = await later((features, app) => features.follow(app, name, value));
    main.removeAttribute("aria-busy");
    if (isOpened) game.refresh();
    else game.open(DAILY);
  }

  /** A practice round is replaced only once it is over, so the dice asks to give up first. */
  function practice() {
    const { route, round } = game.state();
    if (route.mode === "practice" && isUnderWay(round)) {
      return later((features, app) => features.act(app, "give-up"));
    }
    const last = saves.read(list.id, `${seriesName(round.answers.length)}practice`);
    go(practiceRoute(!last || isOver(last), route));
  }

  /** @type {Record<string, () => unknown>} By `data-action`. */
  const actions = {
    practice,
    another: practice,
    daily: () => go(DAILY),
    today: () => go(dailyRoute(game.state().route)),
    yesterday: () => go(archiveRoute(addDays(game.state().today, -1), game.state().route)),
    dismiss: dismissNotice,
    reload: () => location.reload(),
  };

  return { go, followAddress, notePlace, storePlace, actions };
}
