// The bundler refuses a loop of modules. This keeps the folders in order too.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

const CLIENT = "templates/client";
const LAYERS = ["rules", "platform", "storage", "game", "ui", "features", "main.js", "entries"];

const files = readdirSync(CLIENT, { recursive: true }).filter((name) => name.endsWith(".js"));

/** Each file with each file that it imports. A type that only a comment imports is not counted. */
const imports = files.flatMap((file) => {
  const code = readFileSync(join(CLIENT, file), "utf8").replace(/\/\*\*.*?\*\//gs, "");
  return [...code.matchAll(/(?:from |import |import\()"(\.[^"]+)"/g)]
    .map(([, path]) => [file, join(dirname(file), path)]);
});

const layerOf = (file) => LAYERS.indexOf(file.split(sep)[0]);

/** A feature is a file or a folder directly in features/. */
function featureOf(file) {
  const [layer, name] = file.split(sep);
  return layer === "features" ? name : undefined;
}

Deno.test("each part of the client imports only from itself and from those before it", () => {
  assert.ok(imports.length > 200);
  assert.deepEqual(imports.filter(([file, used]) => layerOf(used) > layerOf(file)), []);
});

Deno.test("a feature imports from no other, but only from features/shared/", () => {
  const amongFeatures = imports.filter(([file, used]) => featureOf(file) && featureOf(used));
  assert.ok(amongFeatures.length > 50);
  const forbidden = amongFeatures.filter(([file, used]) =>
    featureOf(file) !== "all.js" && ![featureOf(file), "shared"].includes(featureOf(used))
  );
  assert.deepEqual(forbidden, []);
});
