// Lets Python ask the client's coach: a list and its rounds come in as JSON, and reviews go out.

/// <reference lib="deno.ns" />
import { review } from "../../templates/client/features/coach/review.js";

const { list, rounds } = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(rounds.map((round) => review({ tries: 6, ...list, ...round }))));
