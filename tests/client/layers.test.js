// The bundler refuses a loop of modules. This keeps the folders in order too.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const CLIENT = "templates/client";
const LAYERS = ["rules", "platform", "storage", "game", "ui", "features", "main.js", "entries"];

const layerOf = (file) => LAYERS.indexOf(relative(CLIENT, file).split(sep)[0]);

Deno.test("each part of the client imports only from itself and from those before it", () => {
  const files = readdirSync(CLIENT, { recursive: true })
    .filter((name) => name.endsWith(".js")).map((name) => join(CLIENT, name));
  const imports = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from |import |import\()"(\.[^"]+)"(?:;|\)[,\]])/g)]
      .map(([, path]) => [file, join(dirname(file), path)])
  );
  assert.ok(imports.length > 200);
  assert.deepEqual(imports.filter(([file, used]) => layerOf(used) > layerOf(file)), []);
});
