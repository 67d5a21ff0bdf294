import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import * as wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { browserFloor } from './.config/eslint/browser-floor.js';
import { layers } from './.config/eslint/layers.js';
import { noImportCircle } from './.config/eslint/no-import-circle.js';
import { publicApi } from './.config/eslint/public-api.js';

/** What each folder of src may import. */
const LAYERS = {
  engine: [],
  bot: ['engine'],
  fumen: ['engine'],
  kit: ['engine'],
  locales: ['kit'],
  element: ['kit', 'engine'],
  features: ['element', 'kit', 'engine'],
  tags: ['element', 'kit', 'bot', 'fumen', 'engine'],
};

/** Features that the oldest browsers lack, and that the game either replaces or does without. */
const HARMLESS = [
  'light-dark()',
  'UserActivation.hasBeenActive',
  'cursor: pointer',
  'cursor: default',
  'cursor: crosshair',
  'resize',
  'resize: vertical',
  'print-color-adjust: exact',
  'forced-color-adjust',
  'forced-color-adjust: none',
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
];

export default typescript.config(
  { ignores: ['**/dist/', '**/.cache/', '**/.angular/'] },
  js.configs.recommended,
  // Prettier leaves templates, strings and comments as long as they come.
  { rules: { 'max-len': ['error', 120] } },
  // A text stays one string, so that it can be searched for and translated whole.
  { files: ['src/locales/*.ts', 'src/**/strings.ts'], rules: { 'max-len': 'off' } },
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ['test/**/*.browser.js', 'test/support/{in-browser,keyboard,gamepads}.js'],
    languageOptions: { globals: globals.mocha },
  },
  {
    files: ['test/**/*.js'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "CallExpression[callee.property.name='waitForSelector'][arguments.length=1] " +
            ':matches(Literal[value=/>>>/], TemplateElement[value.raw=/>>>/])',
          message:
            'Add { visible: true }. Without it Puppeteer waits for a change outside shadow roots.',
        },
      ],
    },
  },
  { files: ['{demo,test}/**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [
      typescript.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
    plugins: {
      own: {
        rules: {
          'browser-floor': browserFloor,
          layers,
          'no-import-circle': noImportCircle,
          'public-api': publicApi,
        },
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      'own/no-import-circle': 'error',
      'own/layers': ['error', LAYERS],
      'own/browser-floor': ['error', HARMLESS],
      curly: ['error', 'multi-line'],
    },
  },
  { files: ['src/tags/**'], rules: { 'own/public-api': 'error' } },
  {
    // The settings are accessors made from their table, so an interface has to declare them.
    files: ['src/**/tetris-*.ts', 'src/kit/tag/tag.ts'],
    rules: { '@typescript-eslint/no-unsafe-declaration-merging': 'off' },
  },
);
