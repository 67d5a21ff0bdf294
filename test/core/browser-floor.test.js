import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ESLint } from 'eslint';

it('the linter refuses script and CSS that the oldest browsers lack, unless it is asked for first', async () => {
  const source = `import { css } from 'lit';
    export const values = [
      document.body.checkVisibility(), document.body.checkVisibility?.(),
      new Intl.Segmenter(), navigator.userActivation, document.body.showPopover(),
      css\`a:has(b) { width: round(1px, 1px); color: rgb(from red r g b); field-sizing: content; }
        @supports (width: mod(1px, 1px)) { a { width: mod(1px, 1px); } }\`,
    ];`;
  // With CI=true the parser would otherwise read the file on disk, and not this text.
  const parserOptions = { disallowAutomaticSingleRunInference: true };
  const eslint = new ESLint({ overrideConfig: { languageOptions: { parserOptions } } });
  const [{ messages }] = await eslint.lintText(source, { filePath: 'src/view/version.ts' });
  const refused = messages
    .filter(({ ruleId }) => ruleId === 'own/browser-floor')
    .map(({ message }) => message.split(' is missing')[0]);
  assert.deepEqual(refused, [
    'Element.checkVisibility',
    'Intl.Segmenter',
    'Navigator.userActivation',
    'HTMLElement.showPopover',
    'field-sizing',
    'field-sizing: content',
    'round()',
    'rgb(from …)',
    ':has',
  ]);
});
