// Getting from round to round: by a button, by the address, and by Back.

import { USUAL_GAME } from "../game/daily-game.js";
import { archiveRoute, DAILY, dailyRoute, practiceRoute, routeAt } from "../game/routes.js";
import { isLeftOut } from "../platform/config.js";
import { followHistory } from "../platform/history.js";
import { playersPlace } from "./place.js";
import { addDays } from "../rules/dates.js";
import { MODES } from "../rules/modes.js";
import { isOver, isUnderWay, keyPrefixOf } from "../rules/round.js";
import { find } from "./dom.js";
import { clearRoundNotice, dismissNotice, showNotice } from "./notices.js";
import { toast } from "./status.js";

/** @import { State } from "../game/controller.js" */
/** @import { Route } from "../game/routes.js" */
/** @import { CoreApp } from "../main.js" */

/**
 * @param {Pick<CoreApp, "controller" | "list" | "saves" | "withFeatures">} parts
 * @param {HTMLElement} main
 */
export function createNavigation({ controller, list, saves, withFeatures }, main) {
  const showInAddress = followHistory(() => followAddress().then(() => storePlace(false)));

  /**
   * Makes the address bar and the page's links name the round that is on the board.
   * @param {State} state
   */
  function notePlace({ route, round, row }) {
    if (route.hash !== location.hash && !main.hasAttribute("aria-busy")) {
      history.replaceState(history.state, "", route.hash || location.pathname);
    }
    playersPlace().note(round.guesses.length + row.letters.length > 0);
  }

  /**
   * Stores the player's place for later visits, when they open a round or make a move in one.
   * @param {boolean} isMove
   */
  function storePlace(isMove) {
    const { route, round } = controller.state();
    const isHome = isMove && Boolean(MODES[route.mode].isCounted);
    playersPlace().keep({ isUnderWay: isUnderWay(round), isHome });
  }

  /** @param {Route} route */
  function open(route) {
    if (controller.open(route)) return;
    const why = route.mode === "practice" ? "no-practice" : "closed-day";
    // These messages load with the features.
    return withFeatures(() => showNotice(why, { isAboutRound: true }));
  }

  /**
   * Opens a round that the player asked for.
   * @param {Route} route
   */
  function go(route) {
    if (route.mode === "daily") controller.moveOn(route);
    showInAddress(route.hash);
    toast();
    clearRoundNotice();
    open(route);
    storePlace(false);
    find("h1", main).focus();
  }

  async function followAddress() {
    const address = location.hash.slice(1);
    clearRoundNotice();
    const route = routeAt(USUAL_GAME, address);
    if (route) return open(isLeftOut(route.mode) ? DAILY : route);
    main.setAttribute("aria-busy", "true");
    const isOpened = await withFeatures((features) => features.follow(address));
    main.removeAttribute("aria-busy");
    if (isOpened) controller.refresh();
    else controller.open(DAILY);
  }

  /**
   * A practice round is replaced only once it is over, so until then the button asks to give up.
   */
  function practice() {
    const { route, round } = controller.state();
    if (route.mode === "practice" && isUnderWay(round)) {
      return withFeatures((features) => features.act("give-up"));
    }
    const last = saves.read(list.id, `${keyPrefixOf(round.gameId)}practice`);
    go(practiceRoute(route.dailyGame, !last || isOver(last)));
  }

  /** @type {Record<string, () => unknown>} By `data-action`. */
  const actions = {
    practice,
    another: practice,
    daily: () => go(DAILY),
    today: () => go(dailyRoute(controller.state().route.dailyGame)),
    yesterday: () =>
      go(archiveRoute(controller.state().route.dailyGame, addDays(controller.state().today, -1))),
    dismiss: dismissNotice,
    reload: () => location.reload(),
  };

  return { go, followAddress, notePlace, storePlace, actions };
}
