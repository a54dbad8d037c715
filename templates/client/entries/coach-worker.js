// The coach's web worker. It reviews rounds off the main thread, so the page stays responsive.

import { review } from "../features/coach/review.js";

onmessage = ({ data }) => postMessage(review(data));
