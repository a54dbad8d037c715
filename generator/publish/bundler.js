// Makes the bundle from templates/client/ and templates/styles/. bundle.py runs it under Deno.
// A mistake in the sources is printed as three lines: its file, its line and its cause.
// deno-lint-ignore-file no-import-prefix

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { argv, exit } from "node:process";
import { Features, transform } from "npm:lightningcss@1.33.0";
import { rollup } from "npm:rollup@4.71.1";
import { minify } from "npm:terser@5.51.4";

const [templates, out] = argv.slice(2);

/** Plain scripts, by their file in the bundle. Each is made from its namesake in client/entries/. */
const SCRIPTS = {
  "coach-worker.js": "coach-worker.js",
  "from-disk/game.js": "from-disk/game.js",
  "from-disk/pages.js": "from-disk/pages.js",
  ...Object.fromEntries(
    readdirSync(join(templates, "client/entries"))
      .filter((name) => /^\w.*\.js$/.test(name) && name !== "coach-worker.js")
      .map((name) => [`inline/${name}`, name]),
  ),
};

/** The oldest browsers that the README names, each as `major << 16 | minor << 8`. */
const BROWSERS = { safari: 15 << 16 | 4 << 8, chrome: 108 << 16, firefox: 121 << 16 };

/** Has Chrome compile all of a file while it arrives, and not each function as the player waits. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad";

/**
 * @param {string} entry Its path in client/.
 * @param {import("npm:rollup@4.71.1").OutputOptions} options
 * @returns {Promise<[name: string, code: string][]>}
 */
async function bundle(entry, options) {
  const build = await rollup({
    input: join(templates, "client", entry),
    preserveEntrySignatures: "allow-extension", // So that features.js takes what main.js has.
    onwarn(warning) {
      throw warning;
    },
  });
  const { output } = await build.generate({ generatedCode: "es2015", ...options });
  const chunks = output.filter((chunk) => chunk.type === "chunk");
  return Promise.all(
    chunks.map(async ({ fileName, code }) => [fileName, await shorten(code, fileName)]),
  );
}

/**
 * @param {string} code
 * @param {string} name
 */
async function shorten(code, name) {
  const ecma = name === "inline/cannot-run.js" ? 5 : 2020;
  const isModule = !Object.hasOwn(SCRIPTS, name);
  const result = await minify(code, {
    ecma,
    module: isModule,
    compress: { passes: 2, pure_getters: true },
    format: { preamble: name === "main.js" ? COMPILE_AT_ONCE : undefined },
  });
  return `${result.code}\n`;
}

/** @returns {[name: string, code: string][]} */
function styles() {
  return readdirSync(join(templates, "styles")).filter((name) => /^\w.*\.css$/.test(name)).map(
    (name) => {
      const filename = join(templates, "styles", name);
      const code = readFileSync(filename);
      const exclude = Features.LightDark; // tokens.css has its own way to switch themes.
      const result = transform({ filename, code, minify: true, targets: BROWSERS, exclude });
      return [`styles/${name}`, `${new TextDecoder().decode(result.code)}\n`];
    },
  );
}

async function everyFile() {
  const bundles = await Promise.all([
    bundle("main.js", {
      format: "es",
      chunkFileNames: ({ name }) => name === "all" ? "features.js" : "[name].js",
    }),
    ...Object.entries(SCRIPTS).map(([entryFileNames, entry]) =>
      bundle(`entries/${entry}`, {
        format: "iife",
        entryFileNames,
        inlineDynamicImports: true,
        generatedCode: "es5",
      })
    ),
  ]);
  return [...bundles.flat(), ...styles()];
}

const files = await everyFile().catch(({ id, fileName, loc, message }) => {
  console.log([id ?? fileName ?? join(templates, "client"), loc?.line ?? 1, message].join("\n"));
  return exit(1);
});
rmSync(out, { recursive: true, force: true });
for (const [name, code] of files) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), code);
}
