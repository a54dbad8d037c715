import assert from "node:assert/strict";
import { Device } from "./world.js";

/** A space leaves a gap, < is Backspace, and a digit puts the cursor on that tile. */
function rowAfter(keys) {
  const { controller } = new Device().openTab();
  for (const key of keys) {
    if (key === "<") controller.erase();
    else if (/\d/.test(key)) controller.moveCursor(Number(key));
    else controller.type(key.trim());
  }
  const { letters } = controller.state().row;
  return Array.from({ length: 5 }, (_, place) => letters[place] || "_").join("");
}

Deno.test("Backspace takes back the last letter typed, and typing goes on in the next gap", () => {
  const cases = {
    "l n sx": "lxn_s",
    "l n sx<": "l_n_s",
    "l n sie": "lines",
    "l n siex": "lines",
    "l n sie<<<": "l_n__",
    "l n s1ie": "lines",
    "l n s o": "l_nos",
    "l <a": "la___",
    "crane2o": "crone",
    "crane2o<": "cr_ne",
    "crane1<": "c_ane",
    "cr3<<": "c____",
    "crane<<<<<<s": "s____",
    "crate3n<<<<<spare": "spare",
    "3x<spare": "spare",
    "  x<y": "__y__",
  };
  for (const [keys, row] of Object.entries(cases)) assert.equal(rowAfter(keys), row, keys);
});
