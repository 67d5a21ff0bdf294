import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { FRAMEWORKS, ROOT } from '../../demo/frameworks/install.js';
import { TetrisGame } from '../../dist/index.js';
import { TetrisViewer } from '../../dist/tags/viewer/index.js';
import { readJson, useFolder } from './support.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const element = readJson(ROOT, 'custom-elements.json').modules[0].declarations[0];
const names = (items) => items.map(({ name }) => name).sort();

/** What the base class calls if a tag has it. */
const HOOKS = [
  'connect',
  'disconnect',
  'featureMember',
  'formDisabledCallback',
  'formResetCallback',
  'settingsChanged',
];

describe('the package', () => {
  it('has one version number', () => {
    const { version } = readJson(ROOT, 'package.json');
    assert.equal(/VERSION = '(.*)'/.exec(read(ROOT, 'src/element/screens/version.ts'))[1], version);
    assert.equal(readJson(ROOT, 'package-lock.json').version, version);
  });

  it('depends on Lit, and on tetris-fumen for the viewer', () => {
    assert.deepEqual(Object.keys(readJson(ROOT, 'package.json').dependencies), [
      'lit',
      'tetris-fumen',
    ]);
  });

  it('has lock files that work with any registry', () => {
    for (const folder of [
      '.',
      'demo/server',
      ...FRAMEWORKS.map((name) => `demo/frameworks/${name}`),
    ])
      assert.doesNotMatch(read(ROOT, folder, 'package-lock.json'), /"resolved": "http/, folder);
  });
});

describe('the manifest', () => {
  it('lists the attributes that the element observes', () => {
    const own = TetrisGame.observedAttributes.filter((name) => !['id', 'lang'].includes(name));
    assert.deepEqual(names(element.attributes), own.sort());
  });

  it('lists the members that the element has, apart from Lit callbacks and dashed aliases', () => {
    const inherited = Object.getPrototypeOf(TetrisViewer.prototype);
    const own = [];
    for (let at = TetrisGame.prototype; at !== inherited; at = Object.getPrototypeOf(at))
      own.push(...Object.getOwnPropertyNames(at));
    const isPublic = (name) => !(name in inherited) && !HOOKS.includes(name) && !name.includes('-');
    assert.deepEqual(names(element.members), [...new Set(own.filter(isPublic))].sort());
  });

  describe('after a change to the JSDoc', () => {
    const copy = useFolder();
    const generate = (...flags) =>
      spawnSync(process.execPath, [join(ROOT, '.config/manifest/generate.js'), ...flags], {
        cwd: copy,
        encoding: 'utf8',
      });

    it('is reported as stale, and a new setting then reaches every generated file', () => {
      for (const path of [
        'src',
        'dist',
        'docs/reference.md',
        'custom-elements.json',
        'package.json',
      ])
        cpSync(join(ROOT, path), join(copy, path), { recursive: true });
      const source = join(copy, 'src/element/settings/properties.ts');
      const setting = `/** New. @default 1 */
        get windSpeed(): number;
        set windSpeed(value: number | Unset);`;
      writeFileSync(source, read(source).replace(/}\s*$/, `${setting}}`));

      const { status, stderr } = generate('--check');
      assert.equal(status, 1);
      assert.match(stderr, /custom-elements.json is stale[^]*reference.md is stale/);

      assert.equal(generate().status, 0);
      for (const path of [
        'custom-elements.json',
        'docs/reference.md',
        'dist/templates.d.ts',
        'dist/web-types.json',
        'dist/vscode.html-custom-data.json',
      ])
        assert.match(read(copy, path), /wind-speed/, path);
    });
  });
});
