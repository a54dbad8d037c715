// Wires the game to the page: input goes up as actions, and state comes down to the views.

import { createController } from "./game/controller.js";
import { config, isLeftOut } from "./platform/config.js";
import { loadTextsAndStyles } from "./platform/loading.js";
import { isOver } from "./rules/round.js";
import { preferences } from "./storage/preferences.js";
import { createSaves } from "./storage/saves.js";
import { createStore, prefixOf } from "./storage/store.js";
import { closeDialogs } from "./platform/history.js";
import { find } from "./ui/dom.js";
import { ignoreStrayTaps } from "./ui/double-taps.js";
import { createNavigation } from "./ui/navigation.js";
import { dispatchRoundEnded, reactToChanges } from "./ui/state-changes.js";
import { clearNotice, linkButton, showNotice } from "./ui/notices.js";
import { playersPlace } from "./ui/place.js";
import { createScreen } from "./ui/screen.js";
import { createTyping } from "./ui/typing.js";

/** @import { FeatureCalls } from "./features/all.js" */
/** @import { Feature } from "./features/shared/feature.js" */
/** @import { Controller } from "./game/controller.js" */
/** @import { Route } from "./game/routes.js" */
/** @import { Round } from "./rules/round.js" */
/** @import { WordList } from "./rules/word-list.js" */
/** @import { Preferences } from "./storage/preferences.js" */
/** @import { Saves } from "./storage/saves.js" */
/** @import { Store } from "./storage/store.js" */
/** @import { EarlyInput } from "./ui/early-input.js" */
/** @import { Input } from "./ui/input.js" */

/**
 * The parts that exist from the start.
 * @typedef {object} CoreApp
 * @property {Controller} controller
 * @property {WordList} list
 * @property {Saves} saves
 * @property {Store} store
 * @property {Preferences} prefs
 * @property {(route: Route) => void} go
 * @property {typeof withFeatures} withFeatures
 */

/**
 * What a feature is handed: those parts, and the table of all features.
 * @typedef {CoreApp & {features: Feature[]}} App
 */

/** What loads ahead of need waits this long, so that it does not compete with the first guess. */
const AHEAD_DELAY_MS = 1000;

const main = find("main");
/** @type {WordList} From entries/words.js. */
const list = Reflect.get(globalThis, "wordList");
const store = createStore(
  () => localStorage,
  prefixOf(config.site),
  () => showNotice("cannot-save"),
);
const saves = createSaves(store);
const now = () => new Date();
const controller = createController({ list, saves, store, now, onMove });
const screen = createScreen(main, list);
const { go, openByFeature, followAddress, notePlace, storePlace, actions } = createNavigation(
  { controller, withFeatures },
  main,
);
/** @type {CoreApp} */
const app = { controller, list, saves, store, prefs: preferences(store), go, withFeatures };
const handleTyping = createTyping(app, screen, find(".stage", main));

async function loadFeatures() {
  const [{ connect }] = await Promise.all([import("./features/all.js"), loadTextsAndStyles()]);
  return connect(app);
}

/**
 * Loads the features if need be, and calls `use` with them. If their files cannot be fetched,
 * offers a reload.
 * @param {(features: FeatureCalls) => unknown} use
 * @returns {Promise<boolean>} Whether it ran.
 */
async function withFeatures(use) {
  try {
    const features = await loadFeatures();
    clearNotice("cannot-load");
    await use(features);
    return true;
  } catch (error) {
    console.error(error);
    closeDialogs();
    showNotice("cannot-load", { offer: linkButton("reload") });
    return false;
  }
}

/** @param {Round} round */
function onMove(round) {
  storePlace(true);
  if (isOver(round)) dispatchRoundEnded(controller.state());
}

/** @type {Input[] | undefined} The keys typed since practice was asked for, until it is open. */
let heldKeys;

/** @param {Input} input */
function handle(input) {
  const { action, isButton } = input;
  if (heldKeys && !isButton) return void heldKeys.push(input);
  if (handleTyping(input) || !action || isLeftOut(action)) return;
  if (actions[action]) actions[action]();
  else if (action === "practice" || action === "another") openPractice(action);
  else withFeatures((features) => features.act(action));
}

/**
 * Practice loads with the features. Keys that are typed meanwhile are meant for its round, and must
 * not spend a try of the daily one.
 * @param {string} action
 */
async function openPractice(action) {
  if (heldKeys) return;
  const keys = heldKeys = /** @type {Input[]} */ ([]);
  await openByFeature((features) => features.act(action));
  heldKeys = undefined;
  if (controller.state().route.mode === "practice") keys.forEach(handle);
}

function start() {
  playersPlace().settle();
  // If the address asked for a round that did not open, the daily round is shown instead. It must
  // not get the guesses that were typed for the other. A friend's week, `#f=`, asks for no round.
  const { mode, hash } = controller.state().route;
  const isReplacement = mode === "daily" && hash !== location.hash.replace(/^#f=.*/, "");
  // What was typed while the game loaded is played first, and drawn once.
  /** @type {EarlyInput} */ (Reflect.get(globalThis, "earlyInput")).deliverTo(
    handle,
    (shown) => !isReplacement && controller.matchShown(shown),
  );
  controller.watch(screen.show);
  controller.watch(notePlace);
  controller.watch(reactToChanges(app));
  controller.refresh();
  main.dataset.ready = "";
  document.querySelector("[data-trouble=not-loaded]")?.remove();

  addEventListener("storage", () => controller.refresh());
  addEventListener("visibilitychange", () => controller.refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && controller.resume());
  setInterval(() => document.hidden || controller.tick(), 1000);
  ignoreStrayTaps();

  setTimeout(() => {
    // A browser remembers an import that has failed, so none is risked with no connection.
    if (navigator.onLine) loadFeatures().then((features) => features.loadAhead()).catch(() => {});
  }, AHEAD_DELAY_MS);
  setTimeout(() => {
    import("./features/upkeep/upkeep.js").then(({ startUpkeep }) => startUpkeep(app)).catch(
      () => {},
    );
  }, navigator.serviceWorker?.controller ? AHEAD_DELAY_MS / 5 : AHEAD_DELAY_MS);
}

followAddress().then(start);
