// Written into the game page. It listens for all input, and queues it until main.js has arrived.

import { config } from "../platform/config.js";
import { localDate } from "../rules/dates.js";
import { attempt, prefixOf } from "../storage/store.js";
import { find } from "../ui/dom.js";
import { createEarlyInput } from "../ui/early-input.js";
import { listenForInput } from "../ui/input.js";
import { arrangeKeys } from "../ui/keyboard.js";

const board = find("[data-board]");
const name = location.hash.replace(/^#(day=)?/, "") || localDate(new Date());
const key = `${prefixOf(config.site)}game:${config.list.id}:${name}`;
// Storage may be blocked, and the save may be damaged.
const earlyInput =
  attempt(() => createEarlyInput(board, JSON.parse(localStorage[key] ?? "null"))) ??
    createEarlyInput(board, null);
Object.assign(globalThis, { earlyInput });
listenForInput(config.list, earlyInput.push);
arrangeKeys(find(".keyboard"), config.layouts);
