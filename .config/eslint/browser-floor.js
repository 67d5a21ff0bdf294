import { createRequire } from 'node:module';
import browserslist from 'browserslist';

// Refuses script and CSS that a browser in .browserslistrc lacks, going by MDN's data. It reads
// types, so unlike eslint-plugin-compat it also sees methods such as `element.checkVisibility()`.

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');
const MDN_NAMES = { ios_saf: 'safari_ios', samsung: 'samsunginternet_android' };

const floor = new Map();
for (const [name, version] of browserslist().map((browser) => browser.split(' '))) {
  const browser = MDN_NAMES[name] ?? name;
  floor.set(browser, Math.min(floor.get(browser) ?? Infinity, parseFloat(version)));
}

/** The oldest browsers that lack a feature. The build adds vendor prefixes, so those count. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  const has = (browser, version) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, alternative_name: alias }) =>
          !flags &&
          !alias &&
          parseFloat(String(added).replace('≤', '')) <= version &&
          !(parseFloat(removed) <= version),
      );
  return support ? [...floor].filter((oldest) => !has(...oldest)).map((it) => it.join(' ')) : [];
}

/** CSS functions by name, from wherever MDN files them. */
function functionsIn(group, found = {}) {
  for (const [name, feature] of Object.entries(group)) {
    if (feature.__compat?.description?.startsWith(`<code>${name}()</code>`))
      found[name] ??= feature;
    if (name !== '__compat') functionsIn(feature, found);
  }
  return found;
}
const FUNCTIONS = functionsIn(data.css.types);

const withoutGuarded = (css) =>
  css.replace(/\/\*[^]*?\*\//g, '').replace(/@supports \([^{]*\{(?:[^{}]|\{[^{}]*\})*\}/g, '');

function* cssFeatures(css) {
  for (const [, name, value] of css.matchAll(/([\w-]+): ([^;{}]+);/g)) {
    const property = data.css.properties[name];
    yield [name, property];
    for (const word of value.match(/[a-z_-]+/g) ?? []) yield [`${name}: ${word}`, property?.[word]];
  }
  for (const [, name] of css.matchAll(/[\s(,]([a-z-]+)\(/g)) yield [`${name}()`, FUNCTIONS[name]];
  for (const [, name] of css.matchAll(/\b([a-z]+)\(\s*from /g))
    yield [`${name}(from …)`, FUNCTIONS[name]?.relative_syntax];
  for (const [, name] of css.matchAll(/:([a-z-]+)/g)) yield [`:${name}`, data.css.selectors[name]];
  for (const [, name] of css.matchAll(/@([a-z-]+)/g))
    yield [`@${name}`, data.css['at-rules'][name]];
  for (const [, name] of css.matchAll(/\d([a-z]+)\b/g)) yield [name, data.css.types.length[name]];
  if (css.includes('&')) yield ['nesting', data.css.selectors.nesting];
}

/** The names of a type and of all that it extends. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/, '');
  return [name, ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
}

const builtIn = (name) => data.api[name] ?? data.javascript.builtins[name];

export const browserFloor = {
  meta: { type: 'problem', schema: [{ type: 'array' }] },
  create(context) {
    const [allowed = []] = context.options;
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();
    const check = (node, name, feature) => {
      const browsers = allowed.includes(name) ? [] : lacking(feature);
      if (browsers.length > 0)
        context.report({ node, message: `${name} is missing from ${browsers.join(', ')}.` });
    };
    const isGlobal = (node) =>
      services
        .getSymbolAtLocation(node)
        ?.declarations?.some((declaration) =>
          services.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
        );
    return {
      'TaggedTemplateExpression[tag.name="css"]'(node) {
        const css = withoutGuarded(context.sourceCode.getText(node));
        for (const [name, feature] of cssFeatures(css)) check(node, name, feature);
      },
      'NewExpression > Identifier.callee': (node) =>
        isGlobal(node) && check(node, node.name, builtIn(node.name)),
      'CallExpression > Identifier.callee': (node) =>
        isGlobal(node) && check(node, node.name, data.api[node.name] ?? data.api.Window[node.name]),
      'MemberExpression[computed=false]'(node) {
        const { object, property, parent } = node;
        // Asking first, as in `element.checkVisibility?.()`, is the way to use a newer feature.
        if (parent.optional && (parent.object ?? parent.callee) === node) return;
        const type = checker.getApparentType(
          services.getTypeAtLocation(object).getNonNullableType(),
        );
        for (const owner of new Set([object.name, ...namesOf(type)])) {
          const members = builtIn(owner) ?? {};
          const isClass = owner === 'Window' && /^[A-Z]/.test(property.name);
          const feature = members[property.name] ?? members[`${property.name}_static`];
          check(node, `${owner}.${property.name}`, isClass ? builtIn(property.name) : feature);
        }
      },
    };
  },
};
