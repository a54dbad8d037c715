// On random calendars and updates, the client has the reference engine's words and numbers.

import assert from "node:assert/strict";
import { createCalendar } from "../../templates/client/rules/calendar.js";
import { addDays } from "../../templates/client/rules/dates.js";
import { unscrambled } from "../../templates/client/rules/scrambling.js";
import { unpackList } from "../../templates/client/rules/word-list.js";
import calendars from "../vectors/calendars.json" with { type: "json" };

Deno.test("each date's word, number and next day, in lists with a calendar", () => {
  assert.ok(calendars.length > 30);
  assert.ok(calendars.some(({ daysOff }) => daysOff.length));
  for (const [index, { packed, first, last, after, puzzles, daysOff }] of calendars.entries()) {
    const list = unpackList(unscrambled(packed), createCalendar);
    assert.deepEqual(list.daysOff, daysOff);
    for (let date = first; date <= last; date = addDays(date, 1)) {
      const place = puzzles.findIndex(([day]) => day === date);
      const where = `${date} in list ${index}`;
      assert.equal(list.wordOn(date), puzzles[place]?.[1], where);
      if (place >= 0) assert.equal(list.numberOf(date), place + 1, where);
      const next = puzzles.find(([day]) => day > date)?.[0] ?? after;
      assert.equal(list.nextDay(date) ?? null, next, where);
    }
  }
});
