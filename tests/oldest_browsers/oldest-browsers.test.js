// What players' browsers get must work in the oldest of them. `python run.py lint` runs this.

import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { scriptFeatures } from "./script-features.js";
import { styleFeatures } from "./style-features.js";
import { lackingIn, OLDEST } from "./support.js";

/** Finishing touches. A browser that lacks one passes it over, and the page works all the same. */
const HARMLESS = [
  "css.at-rules.media.forced-colors",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.align-content.start", // MDN means in a flex box. We use it in grids.
  "css.properties.cursor",
  "css.properties.field-sizing",
  "css.properties.forced-color-adjust",
  "css.properties.overscroll-behavior",
  "css.properties.resize",
  "css.properties.text-wrap",
];

/** Features that a file uses only where the browser has them, or with something to fall back on. */
const GUARDED = {
  "result.js": ["api.Navigator.permissions", "api.Permissions", "api.PermissionStatus"],
  "deflate.js": ["api.CompressionStream", "api.DecompressionStream"],
  "send.js": ["api.Navigator.share"],
  "keyboard.css": ["css.properties.user-select"],
};

function tooNew(files) {
  const endingIn = (suffix) => files.filter((file) => file.endsWith(suffix));
  const isExcused = ({ name, file }) =>
    [...HARMLESS, ...GUARDED[file.split(/[\\/]/).at(-1)] ?? []]
      .some((excused) => `${name}.`.startsWith(`${excused}.`));
  return [...scriptFeatures(endingIn(".js")), ...styleFeatures(endingIn(".css"))]
    .filter((use) => lackingIn(use.name).length && !isExcused(use));
}

Deno.test("the client and its styles keep to the oldest browsers", () => {
  const files = globSync(["templates/client/**/*.js", "templates/styles/*.css"])
    .filter((file) => !file.includes("from-disk")); // That is for translators.
  assert.ok(files.length);
  const lines = tooNew(files).map(({ name, file, line }) =>
    `${file}:${line}: ${name} is too new for ${lackingIn(name).join(", ")}`
  );
  assert.deepEqual(lines, [], `Do without these, or guard and list them:\n${lines.join("\n")}`);
});

Deno.test("what is too new is found", () => {
  const samples = {
    "javascript.builtins.Array.toSorted": "[2, 1].toSorted();",
    "javascript.builtins.Object.groupBy": "Object.groupBy([], String);",
    "javascript.builtins.Iterator.map": "new Set([1]).values().map(String);",
    "javascript.builtins.Intl.Segmenter": "new Intl.Segmenter();",
    "javascript.regular_expressions.lookbehind_assertion": "/(?<=a)b/.test('');",
    "api.Window.requestIdleCallback": "requestIdleCallback(String);",
    "api.HTMLElement.showPopover": "document.createElement('p').showPopover();",
    "api.URL.canParse_static": "URL.canParse('');",
    "css.types.color.color-mix": "p { --ink: color-mix(in srgb, red, blue) }",
    "css.types.length.container_query_length_units": "p { width: 1cqw }",
    "css.selectors.nesting": "p { & b { color: red } }",
    "css.at-rules.container": "@container (width: 1px) {}",
    "css.at-rules.media.range_syntax": "@media (width < 1px) {}",
  };
  const folder = Deno.makeTempDirSync();
  const files = Object.entries(samples).map(([name, text]) => {
    const file = `${folder}/${name}.${name.startsWith("css") ? "css" : "js"}`;
    Deno.writeTextFileSync(file, text);
    return file;
  });
  const found = new Set(tooNew(files).map(({ name }) => name));
  Deno.removeSync(folder, { recursive: true });
  assert.deepEqual(found, new Set(Object.keys(samples)));
});

Deno.test("the manual names the same browsers", () => {
  const named = `Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome} and Firefox ${OLDEST.firefox}`;
  assert.ok(Deno.readTextFileSync("README.md").replace(/\s+/g, " ").includes(named));
});
