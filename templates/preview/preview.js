// Added to every page by `ordspill serve`: reloads it when the site changes, and shows mistakes.

/**
 * @typedef {object} Problem
 * @property {string} path
 * @property {number} line
 * @property {"error" | "warning"} severity
 * @property {string} cause
 * @property {string} remedy
 * @property {string | null} language The one language that it is about, if there is one.
 */

/**
 * The server's name for the build that this page is from. Another name means that it is outdated.
 */
const edition = new URL(import.meta.url).searchParams.get("edition");

// In a shadow root, the site's styles and the panel's leave each other alone.
const host = document.createElement("ordspill-preview");
const root = host.attachShadow({ mode: "open" });
const styles = document.createElement("link");
const panel = document.createElement("details");
Object.assign(styles, { rel: "stylesheet", href: import.meta.resolve("./preview.css") });
Object.assign(host, { lang: "en", dir: "ltr" });
root.append(styles, panel);

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/** @param {Problem} problem */
function describe({ path, line, severity, cause, remedy }) {
  return element("li", element("code", `${path}:${line}`), ` ${severity}: ${cause} ${remedy}`);
}

/** @param {Problem[]} all */
function show(all) {
  const pageLanguage = document.documentElement.lang;
  const problems = all.filter(({ language }) =>
    !language || `${pageLanguage}-`.startsWith(`${language}-`)
  );
  if (!problems.length) return host.remove();
  const errors = problems.filter((problem) => problem.severity === "error");
  const warnings = problems.filter((problem) => problem.severity === "warning");
  const heading = errors.length
    ? `Errors: ${errors.length}. Your latest changes are not shown.`
    : `Warnings: ${warnings.length}`;
  const list = element("ul", ...[...errors, ...warnings].map(describe));
  panel.replaceChildren(element("summary", heading), list);
  panel.open = errors.length > 0;
  panel.dataset.severity = errors.length ? "error" : "warning";
  document.body.append(host);
}

/** @type {EventSource | undefined} */
let events;

/** Listen only while visible: a browser has six connections to share between all its tabs. */
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(import.meta.resolve("./events"));
  events.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    if (news.edition === edition) show(news.problems);
    else location.reload(); // The browser keeps the scroll position.
  };
}

document.addEventListener("visibilitychange", listen);
listen();
