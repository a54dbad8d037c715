// Names each feature of CSS that style sheets use, as MDN's data names it.
// deno-lint-ignore-file no-import-prefix

import { parse, walk } from "npm:css-tree@3.2.1";
import { entryOf, namesIn } from "./support.js";

const FUNCTION_GROUPS = ["", "color.", "gradient.", "image.", "transform-function."];

/** Yields `{name, file, line}` for each use in these files. */
export function* styleFeatures(files) {
  for (const file of files) {
    const found = [];
    const sheet = parse(Deno.readTextFileSync(file), {
      positions: true,
      parseCustomProperty: true,
    });
    walk(sheet, function (node) {
      if (this.atrule?.name === "supports" && this.atrulePrelude) return; // It only asks.
      for (const name of namesOf(node, this).filter(entryOf)) {
        found.push({ name, file, line: node.loc.start.line });
      }
    });
    yield* found;
  }
}

function namesOf(node, { declaration, rule }) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...rule ? ["css.selectors.nesting"] : []];
    case "Rule":
    case "NestingSelector":
      return rule ? ["css.selectors.nesting"] : [];
    case "Feature":
      return [`css.at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
    case "Function":
      return FUNCTION_GROUPS.map((group) => `css.types.${group}${node.name}`);
    case "Dimension":
      return [`css.types.length.${unitGroup(node.unit)}`];
    default:
      return [];
  }
}

/** MDN has one entry for units that came together, such as `dvh` and `dvw`. */
function unitGroup(unit) {
  if (unit.startsWith("cq")) return "container_query_length_units";
  const size = /^([dls])v/.exec(unit)?.[1];
  const isGroup = (name) => name.startsWith(`viewport_percentage_units_${size}`);
  return namesIn("css.types.length").find(isGroup) ?? unit;
}
