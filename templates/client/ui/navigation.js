// Getting from round to round: by a button, by the address, and by Back.

import { USUAL_GAME } from "../game/daily-game.js";
import { archiveRoute, DAILY, dailyRoute, routeAt, wayBack } from "../game/routes.js";
import { isLeftOut } from "../platform/config.js";
import { followHistory } from "../platform/history.js";
import { playersPlace } from "./place.js";
import { addDays } from "../rules/dates.js";
import { isUnderWay } from "../rules/round.js";
import { find } from "./dom.js";
import { clearRoundNotice, dismissNotice } from "./notices.js";
import { toast } from "./status.js";

/** @import { State } from "../game/controller.js" */
/** @import { Route } from "../game/routes.js" */
/** @import { CoreApp } from "../main.js" */

/**
 * @param {Pick<CoreApp, "controller" | "withFeatures">} parts
 * @param {HTMLElement} main
 */
export function createNavigation({ controller, withFeatures }, main) {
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
    const isHome = isMove && route.mode === "daily";
    playersPlace().keep({ isUnderWay: isUnderWay(round), isHome });
  }

  /** @param {Route} route */
  function open(route) {
    if (controller.open(route)) return;
    return withFeatures((features) => features.sayWhyNotOpened(route));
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

  /**
   * Lets a feature open a round. The page is busy until then, and its address is left alone.
   * @type {CoreApp["withFeatures"]}
   */
  async function openByFeature(use) {
    main.setAttribute("aria-busy", "true");
    const hasRun = await withFeatures(use);
    main.removeAttribute("aria-busy");
    controller.refresh();
    return hasRun;
  }

  async function followAddress() {
    const address = location.hash.slice(1);
    clearRoundNotice();
    const route = routeAt(USUAL_GAME, address);
    if (route) return open(isLeftOut(route.mode) ? DAILY : route);
    const isOpened = await openByFeature((features) => features.follow(address));
    if (!isOpened) controller.open(DAILY);
  }

  /** @type {Record<string, () => unknown>} By `data-action`. */
  const actions = {
    daily: () => go(wayBack(controller.state())),
    today: () => go(dailyRoute(controller.state().route.dailyGame)),
    yesterday: () =>
      go(archiveRoute(controller.state().route.dailyGame, addDays(controller.state().today, -1))),
    dismiss: dismissNotice,
    reload: () => location.reload(),
  };

  return { go, openByFeature, followAddress, notePlace, storePlace, actions };
}
