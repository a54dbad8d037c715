// The query that makes the service worker leave a request to the host, though it has the page.

export const UNCACHED = "?uncached";
