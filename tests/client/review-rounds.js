// Lets Python ask the client's coach: a list and its rounds come in as JSON, and reviews go out.

/// <reference lib="deno.ns" />
import { longPatterns } from "../../templates/client/coach/long-words.js";
import { review } from "../../templates/client/coach/review.js";
import { lengthOf } from "../../templates/client/rules/tiles.js";

const { list, rounds } = await new Response(Deno.stdin.readable).json();
const long = lengthOf(list.answers[0]) > 5 ? longPatterns : undefined;
console.log(JSON.stringify(rounds.map((round) => review({ ...list, ...round }, long))));
