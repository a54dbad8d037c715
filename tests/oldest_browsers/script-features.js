// Names each feature of the browser that scripts use, as MDN's data names it. TypeScript's checker
// tells what a name refers to, so `words.at(0)` is known to be the method of an array.
// deno-lint-ignore-file no-import-prefix

import ts from "npm:typescript@5.9.3";
import { entryOf } from "./support.js";

const OPTIONS = { allowJs: true, checkJs: true, target: "esnext", module: "esnext", types: [] };

/** Yields `{name, file, line}` for each use in these files. */
export function* scriptFeatures(files) {
  const program = ts.createProgram(files, ts.convertCompilerOptionsFromJson(OPTIONS, ".").options);
  for (const file of files) {
    const source = program.getSourceFile(file);
    for (const node of nodesIn(source)) {
      for (const name of [...syntaxOf(node), ...builtInOf(node, program)]) {
        yield { name, file, line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1 };
      }
    }
  }
}

function nodesIn(source) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return nodes;
}

/** Only the syntax that some of the oldest browsers lack. They have the rest of ECMAScript 2022. */
function* syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node)) {
    yield "javascript.classes.static.initialization_blocks";
  }
  if (ts.isImportAttributes(node)) yield "javascript.statements.import.import_attributes";
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) {
    yield "javascript.statements.using";
  }
  if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteralLike(node)) {
    if (/\(\?<[=!]/.test(node.text)) yield "javascript.regular_expressions.lookbehind_assertion";
  }
  if (ts.isRegularExpressionLiteral(node)) {
    if (/\(\?[ims-]+:/.test(node.text)) yield "javascript.regular_expressions.modifier";
    if (/\/\w*v\w*$/.test(node.text)) yield "javascript.builtins.RegExp.unicodeSets";
  }
}

/** A global such as `structuredClone`, or a member such as `dialog.showModal`. */
function* builtInOf(node, program) {
  if (!ts.isIdentifier(node)) return;
  const checker = program.getTypeChecker();
  const declarations = (checker.getSymbolAtLocation(node)?.declarations ?? [])
    .filter((declared) => program.isSourceFileDefaultLibrary(declared.getSourceFile()));
  if (!declarations.length) return;

  const owners = declarations.map(({ parent }) => parent.name?.text ?? "");
  if (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node) {
    // MDN lists a member under the class that has it, where TypeScript may declare it in a mixin.
    const { expression } = node.parent;
    const type = checker.getNonNullableType(checker.getTypeAtLocation(expression));
    owners.push(expression.getText(), ...classesOf(type));
  }
  const names = [...owners.map(asMdnNamesIt), "Window", ""].flatMap((owner) => {
    const member = [owner, node.text].filter(Boolean).join(".");
    return ["api", "javascript.builtins", "javascript.builtins.Intl"]
      .flatMap((group) => [`${group}.${member}`, `${group}.${member}_static`]);
  });
  yield* names.filter(entryOf).slice(0, 1);
}

function classesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(classesOf);
  return [type.symbol?.name ?? "", ...(type.getBaseTypes() ?? []).flatMap(classesOf)];
}

const asMdnNamesIt = (owner) =>
  owner.replace(/^Readonly|Constructor$/g, "").replace("IteratorObject", "Iterator")
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray") || "?";
