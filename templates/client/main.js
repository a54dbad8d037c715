// Wires the game to the page: input goes up as actions, and state comes down to the views.

import { config } from "./config.js";
import { createGame } from "./game.js";
import { later } from "./late.js";
import { phrase, t } from "./messages.js";
import { takeOverInput } from "./older-copies.js";
import { addDays, localDate } from "./rules/dates.js";
import { isOver, isUnderWay } from "./rules/round.js";
import { unpackList } from "./rules/words.js";
import { createSaves } from "./storage/saves.js";
import { createStore } from "./storage/store.js";
import { showBar, showNotice } from "./views/bar.js";
import { animateRow, describeGuess, showBoard } from "./views/board.js";
import { find, word } from "./views/dom.js";
import { announce, describeBreach, toast } from "./views/status.js";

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
  coach: () => import("./coach/report.js"),
};

/** The first offline copy waits this long, so that it does not compete with the first guess. */
const OFFLINE_DELAY_MS = 1000;

/** @param {PackedList} packed */
export async function start(packed) {
  const list = unpackList(packed);
  const store = createStore(() => localStorage, `ordspill:${config.site}:`, () => {
    showNotice("cannot-save");
  });
  const saves = createSaves(store);
  const game = createGame({
    list,
    saves,
    store,
    now: () => new Date(),
    random: Math.random,
    onChange: show,
  });
  /** @type {App} */
  const app = { game, list, saves, store, go, submit };

  /** @type {Record<string, () => void>} */
  const actions = {
    practice,
    another: practice,
    daily: () => go({ mode: "daily" }),
    today() {
      game.moveOn();
      go({ mode: "daily" });
    },
    yesterday: () => go({ mode: "archive", date: addDays(game.state().today, -1) }),
    dismiss: () => find("#notice").hidden = true,
    reload: () => location.reload(),
  };

  let shownDate = game.state().today;

  /** @param {State} state */
  async function show(state) {
    const { round, route, today } = state;
    showBoard(state);
    showBar(state, list.firstDay);
    if (route.mode === "daily" && location.hash) history.replaceState(null, "", location.pathname);
    if (shownDate < today) announce(t("new-word"));
    shownDate = today;
    if (!isOver(round) && !find("main").classList.contains("over")) return;
    const isShown = await later(
      () => Promise.all([import("./views/result.js"), import("./dialogs/send.js")]),
      ([view, sender]) => view.showResult(app, sender),
    );
    if (!isShown && isOver(round)) toast(phrase("the-word-was", { word: word(round.answer) }));
  }

  /** From elsewhere, takes up a practice round that was left under way. */
  function practice() {
    const last = saves.read(list.id, "practice");
    const resumes = game.state().route.mode !== "practice" && last && isUnderWay(last);
    go({ mode: "practice", isNew: !resumes });
  }

  /** @param {Input} input */
  function handle({ key, action = "" }) {
    if (key === "Enter") submit(false);
    else if (key === "Backspace") game.erase();
    else if (key) game.type(key);
    else if (action in LATE_ACTIONS) later(LATE_ACTIONS[action], ({ open }) => open(app));
    else actions[action]?.();
  }

  /** @param {boolean} isSure */
  function submit(isSure) {
    const guess = game.state().draft.join("");
    const verdict = game.submit(isSure);
    if (verdict.is === "ignored") return;
    if (verdict.is === "doubtful") {
      const asked = JSON.stringify(game.state());
      return later(
        () => import("./dialogs/doubt.js"),
        ({ open }) => open(app, verdict.breach, asked),
      );
    }
    animateRow(game.state(), verdict.is === "played");
    if (verdict.is === "played") {
      toast();
      announce(describeGuess(guess, game.state().round.answer));
    } else if (verdict.is === "hard-mode") {
      toast([t("hard-mode-refusal"), " ", ...describeBreach(verdict.breach)]);
    } else {
      toast(phrase(`refused-${verdict.is}`, { word: word(guess) }));
    }
  }

  /**
   * Opens a round, and puts it in the address so that Back and a reload work.
   * @param {Route} route
   */
  function go(route) {
    let hash = route.mode === "practice" ? "#practice" : "";
    if (route.mode === "archive") hash = `#day=${route.date}`;
    if (hash !== location.hash) history.pushState(null, "", hash || location.pathname);
    toast();
    if (find("#notice").dataset.about !== "cannot-save") actions.dismiss();
    game.open(route);
    find("h1").focus();
  }

  async function followAddress() {
    const [name, value] = location.hash.slice(1).split("=");
    /** @type {Route} */
    let route = { mode: name === "practice" ? name : "daily" };
    if (name === "day") route = { mode: "archive", date: value };
    if (name === "challenge") {
      await later(() => import("./rules/challenge.js"), ({ decodeChallenge }) => {
        const challenge = decodeChallenge(list.id, value ?? "");
        if (challenge) route = { mode: "challenge", challenge };
        else showNotice("damaged-link");
      });
    }
    if (!game.open(route)) showNotice("closed-day");
  }

  await followAddress();
  addEventListener("popstate", followAddress);
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(event, () => game.refresh());
  }
  setInterval(() => localDate(new Date()) !== game.state().today && game.refresh(), 1000);

  takeOverInput(handle);
  find("main").dataset.ready = "";

  const isInstalled = matchMedia("(display-mode: standalone)").matches ||
    Reflect.get(navigator, "standalone"); // iOS
  if (isInstalled && !store.keys("game:").length) showNotice("no-history", "restore");
  setTimeout(
    () => import("./updates.js").then(({ keepUpToDate }) => keepUpToDate(game), () => {}),
    navigator.serviceWorker?.controller ? 0 : OFFLINE_DELAY_MS,
  );
}
