// Whether the code in a challenge's link is whole.

import { decodeChallenge } from "./code.js";

/** @import { App } from "../../main.js" */

/** @type {(app: App, code: string) => boolean} */
export const isWholeChallenge = ({ list }, code) => Boolean(decodeChallenge(list.id, code));
