// Reviews a round away from the page, which stays free to answer the player.

import { review } from "../features/coach/review.js";

onmessage = ({ data }) => postMessage(review(data));
