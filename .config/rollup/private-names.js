import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** Types whose members are public, stored, or looked up by text. */
const OUTWARD_TYPES =
  `TetrisViewer ViewerProperties TetrisViewerEventMap TetrisGame SettingProperties PlayerSettings GameEvents SessionEvents EventDetails Totals Cell
  Snapshot Stats Setup Handling Challenge CustomRules Problem HighScore Entry Item Choice
  KeyboardLayout Piece Placement Random Dealer Guards Locale`.split(/\s+/);

/** Files in which every key of an object is so. */
const OUTWARD_FILES =
  /src\/(engine\/(records\/(save|replay)|options\/(setup|rules)|(modes|rules)\/index|goals|randomizers)|settings\/(strings|table|key-map|keys)|storage\/store|view\/(layout|sizing|fallbacks)|viewer\/settings)/;

const LIT = 'node_modules/@lit/reactive-element node_modules/lit-element node_modules/lit-html';

/** Every word of Lit's code, which is in the file too. */
const litWords = () =>
  LIT.split(' ').flatMap((folder) =>
    readdirSync(folder)
      .filter((name) =>
        /^(reactive-element|css-tag|lit-element|lit-html|directive.*)\.js$/.test(name),
      )
      .flatMap((name) => readFileSync(`${folder}/${name}`, 'utf8').match(/(?<=[.{,;}])\w+(?=\W)/g)),
  );

/**
 * The property names that the single file may shorten: those that only our own types have, and
 * that nothing outside can see. The element's tests run on that file too, in Firefox.
 */
export function privateNames(entry) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    [entry],
    ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  );
  const checker = program.getTypeChecker();
  const isOurs = (file) => !file.isDeclarationFile;
  const members = new Set();
  const kept = new Set(litWords());

  const typesOf = (type) =>
    type?.isUnionOrIntersection() ? type.types.flatMap(typesOf) : (type ?? []);
  /** Whether the browser, the language or Lit has this member of the type, or nobody declares it. */
  const isForeign = (type, name) => {
    const symbols = [typesOf(type)]
      .flat()
      .flatMap((each) => checker.getApparentType(each).getProperty(name) ?? []);
    const declarations = symbols.flatMap((symbol) => symbol.declarations ?? []);
    return symbols.length === 0 || declarations.some((it) => !isOurs(it.getSourceFile()));
  };

  function visit(node, isOutward) {
    const name = node.name?.text;
    if (ts.isClassElement(node) || ts.isTypeElement(node)) (isOutward ? kept : members).add(name);
    if (ts.isStringLiteral(node) && !ts.isLiteralTypeNode(node.parent)) kept.add(node.text);
    if (
      ts.isPropertyAccessExpression(node) &&
      isForeign(checker.getTypeAtLocation(node.expression), name)
    )
      kept.add(name);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const { text } = node.propertyName ?? node.name;
      if (!node.dotDotDotToken && isForeign(checker.getTypeAtLocation(node.parent), text))
        kept.add(text);
    }
    if (ts.isObjectLiteralExpression(node.parent ?? node) && name) {
      const expected = checker.getContextualType(node.parent);
      if (
        OUTWARD_FILES.test(node.getSourceFile().fileName) ||
        (expected && isForeign(expected, name))
      )
        kept.add(name);
    }
    ts.forEachChild(node, (child) =>
      visit(child, isOutward || (!node.initializer && OUTWARD_TYPES.includes(name))),
    );
  }

  for (const file of program.getSourceFiles().filter(isOurs)) {
    visit(file, false);
    for (const [, variable] of file.text.matchAll(/--_(\w+)/g)) kept.add(variable);
  }
  // Objects of the browser's are passed as these.
  for (const name of ['key', 'code', 'shiftKey', 'keyCode', 'isComposing', 'signal'])
    kept.add(name);
  return [...members].filter(
    (name) => /^\w+$/.test(name ?? '') && !kept.has(name) && !/^host[A-Z]/.test(name),
  );
}
