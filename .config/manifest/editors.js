import { generateJetBrainsWebTypes } from 'custom-element-jet-brains-integration';
import { generateVsCodeCustomElementData } from 'custom-element-vs-code-integration';
import { elementsOf } from './names.js';

/** The generators show a type to the author as it is, so leave only what markup can say. */
function markupType(text) {
  if (text.startsWith('boolean')) return 'boolean';
  return (
    text
      .replace(/`.*?`/g, '')
      .match(/^number|'[\w-]+'/g)
      ?.join(' | ') ?? 'string'
  );
}

export function writeEditorData(manifest, outdir) {
  const forMarkup = structuredClone(manifest);
  for (const attribute of elementsOf(forMarkup).flatMap(({ attributes }) => attributes))
    attribute.type = { text: markupType(attribute.type.text) };
  generateVsCodeCustomElementData(forMarkup, { outdir, hideLogs: true });
  generateJetBrainsWebTypes(forMarkup, { outdir, hideLogs: true, packageJson: false });
}
