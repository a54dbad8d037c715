// Wires the game to the page: input goes up as actions, and state comes down to the views.

import { followHistory } from "./browser-history.js";
import { config } from "./config.js";
import { ignoreStrayTaps } from "./double-taps.js";
import { createGame } from "./game.js";
import { later } from "./late.js";
import { phrase, t } from "./messages.js";
import { takeOverInput, tick } from "./older-copies.js";
import { addDays } from "./rules/dates.js";
import { isOver, isUnderWay, nameOf } from "./rules/round.js";
import { fitsFormat1 } from "./rules/tiles.js";
import { unpackList } from "./rules/words.js";
import { preferences } from "./storage/preferences.js";
import { createSaves } from "./storage/saves.js";
import { createStore } from "./storage/store.js";
import { listenToTiles, submit, type } from "./typing.js";
import { showBar, showNotice } from "./views/bar.js";
import { showBoard } from "./views/board.js";
import { find, word } from "./views/dom.js";
import { drawing } from "./views/drawing.js";
import { clearNotice, shownNotice } from "./views/notices.js";
import { announce, toast } from "./views/status.js";

/** @import { Game, State } from "./game.js" */
/** @import { Input } from "./inline/keys.js" */
/** @import { Route } from "./rounds.js" */
/** @import { PackedList, WordList } from "./rules/words.js" */
/** @import { Saves } from "./storage/saves.js" */
/** @import { Store } from "./storage/store.js" */

/**
 * What the late-loading parts are handed.
 * @typedef {object} App
 * @property {Game} game
 * @property {WordList} list
 * @property {Saves} saves
 * @property {Store} store
 * @property {(route: Route) => void} go
 * @property {(isSure: boolean) => void} submit
 * @property {(input: Input) => boolean} [specialTyping] Set by unusual-rounds.js.
 * @property {(place: HTMLElement) => void} [showProgress] The first main.js hands over none.
 */

/** @type {Record<string, () => Promise<{open: (app: App) => unknown}>>} By `data-action`. */
const LATE_ACTIONS = {
  menu: () => import("./dialogs/menu.js"),
  stats: () => import("./dialogs/stats.js"),
  archive: () => import("./dialogs/archive.js"),
  settings: () => import("./dialogs/settings.js"),
  backup: () => import("./dialogs/backup.js"),
  restore: () => import("./dialogs/backup.js"),
  challenge: () => import("./dialogs/challenge.js"),
  sharing: () => import("./dialogs/sharing.js"),
  "give-up": () => import("./dialogs/give-up.js"),
  coach: () => import("./coach/report.js"),
  hint: () => import("./coach/hint.js"),
};

/** The notices that are about the round on the board, and so go when another comes. */
const ROUND_NOTICES = ["damaged-link", "closed-day", "challenge-waits", "challenge-counts"];

/** What loads ahead of need waits this long, so that it does not compete with the first guess. */
const AHEAD_DELAY_MS = 1000;

/** @param {PackedList} packed */
export async function start(packed) {
  const list = unpackList(packed);
  const store = createStore(() => localStorage, `ordspill:${config.site}:`, () => {
    showNotice("cannot-save");
  });
  const saves = createSaves(store);
  /** What was typed while the game loaded is replayed in one go, and shown once at the end. */
  let isReplaying = false;
  let wasPlayed = false;
  const game = createGame({
    list,
    saves,
    store,
    now: () => new Date(),
    random: Math.random,
    onChange: (state) => isReplaying || show(state),
  });
  const prefs = preferences(store);
  /** @type {App} */
  const app = {
    game,
    list,
    saves,
    store,
    go,
    showProgress,
    submit: (isSure) => submit(app, isSure),
  };
  const showInAddress = followHistory(followAddress);
  const unusualRounds = () => import("./unusual-rounds.js");
  const challenges = () => import("./incoming-challenges.js");

  /** @param {HTMLElement} place Stays hidden if the coach is out of reach. */
  function showProgress(place) {
    import("./coach/progress.js").then((coach) => coach.showProgress(app, place))
      .catch(console.error);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    practice,
    another: practice,
    daily: openToday,
    today: openToday,
    yesterday: () => go({ mode: "archive", date: addDays(game.state().today, -1) }),
    dismiss() {
      if (shownNotice() === "challenge-ready") later(challenges, (all) => all.declineWaiting(app));
      find("#notice").hidden = true;
    },
    reload: () => location.reload(),
  };

  let shownDate = game.state().today;
  let shownRound = "";

  /** @param {State} state */
  async function show(state) {
    const { round, route, today } = state;
    if (!app.specialTyping && !fitsFormat1(round)) {
      return later(unusualRounds, ({ adapt }) => adapt(app, game.refresh));
    }
    showBoard(state);
    showBar(state, list.firstDay);
    if (route.mode === "daily" && location.hash) {
      history.replaceState(history.state, "", location.pathname);
    }
    tellPlace(false);
    if (shownDate < today) announce(t("new-word"));
    shownDate = today;
    if (round.guesses.length) clearNotice("no-history");

    const subject = `${today} ${nameOf(round)} ${location.hash}`;
    if (subject !== shownRound) {
      shownRound = subject;
      clearNotice(...ROUND_NOTICES);
      dispatchEvent(new Event("round-changed"));
      if (prefs.get("waiting")) later(challenges, ({ offerWaiting }) => offerWaiting(app));
    }

    if (!isOver(round) && !find("main").classList.contains("over")) return;
    const isShown = await later(
      () => Promise.all([import("./views/result.js"), import("./dialogs/send.js")]),
      ([view, sender]) => view.showResult(app, sender),
    );
    if (!isShown && isOver(round)) {
      toast(phrase("the-word-was", { word: word(drawing.word(round.answer)) }));
    }
  }

  /**
   * Tells inline/place.js, and any open dialog, about the round on the board.
   * @param {boolean} isPlayed The player has just typed in it or asked for it.
   */
  function tellPlace(isPlayed) {
    wasPlayed ||= isPlayed;
    if (isReplaying) return;
    const detail = { isPlayed, isOver: isOver(game.state().round) };
    dispatchEvent(new CustomEvent("round", { detail }));
  }

  function openToday() {
    game.moveOn();
    go({ mode: "daily" });
  }

  /** A practice round is replaced only once it is over, so the dice asks to give up first. */
  function practice() {
    const { route, round } = game.state();
    if (route.mode === "practice" && isUnderWay(round)) return handle({ action: "give-up" });
    const last = saves.read(list.id, "practice");
    go({ mode: "practice", isNew: !last || isOver(last) });
  }

  /** @param {Input} input */
  function handle(input) {
    const { action = "" } = input;
    if (app.specialTyping?.(input) || type(app, input)) tellPlace(true);
    else if (action in LATE_ACTIONS) later(LATE_ACTIONS[action], ({ open }) => open(app));
    else actions[action]?.();
  }

  /**
   * Opens a round that the player asked for.
   * @param {Route} route
   */
  function go(route) {
    showInAddress(route);
    toast();
    clearNotice(...ROUND_NOTICES);
    game.open(route);
    tellPlace(true);
    find("h1").focus();
  }

  async function followAddress() {
    const [name, value = ""] = location.hash.slice(1).split("=");
    clearNotice(...ROUND_NOTICES);
    if (name === "challenge") {
      find("main").setAttribute("aria-busy", "true");
      const isReceived = await later(challenges, ({ receive }) => receive(app, value));
      find("main").removeAttribute("aria-busy");
      if (isReceived) return;
    }
    /** @type {Route} */
    let route = { mode: name === "practice" ? name : "daily" };
    if (name === "day") route = { mode: "archive", date: value };
    if (!game.open(route)) showNotice("closed-day");
  }

  if (config.list.isUnusual) await (await unusualRounds()).adapt(app);
  await followAddress();
  for (const event of ["storage", "visibilitychange"]) {
    addEventListener(event, () => game.refresh());
  }
  addEventListener("pageshow", ({ persisted }) => persisted && (game.resume ?? game.refresh)());
  setInterval(() => document.hidden || tick(game), 1000);

  ignoreStrayTaps();
  listenToTiles(app);
  isReplaying = true;
  takeOverInput(handle);
  isReplaying = false;
  game.refresh();
  if (wasPlayed) tellPlace(true);
  find("main").dataset.ready = "";
  document.querySelector("[data-trouble=not-loaded]")?.remove();

  setTimeout(() => {
    // A browser remembers an import that has failed, so none is risked with no connection.
    if (!navigator.onLine) return;
    import("./load-ahead.js").then(({ loadAhead }) => loadAhead(Object.values(LATE_ACTIONS)))
      .catch(() => {});
  }, AHEAD_DELAY_MS);
  setTimeout(
    () => {
      import("./updates.js").then(({ keepUpToDate }) => keepUpToDate(game), () => {});
      import("./storage-notices.js").then((all) => all.showStorageNotice(store)).catch(() => {});
    },
    navigator.serviceWorker?.controller ? AHEAD_DELAY_MS / 5 : AHEAD_DELAY_MS,
  );
}
