import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isSetting } from './names.js';

/** From the source, since the check of generated files runs before the build. */
const TEXT_NAMES = [
  'element/strings',
  ...['goal', 'place', 'rows'].map((name) => `kit/texts/${name}`),
  ...readdirSync('src/features').map((name) => `features/${name}/strings`),
]
  .map((file) => `src/${file}.ts`)
  .filter(existsSync)
  .flatMap((file) => readFileSync(file, 'utf8').match(/(?<=^ {2})\w+(?=:\s+')/gm))
  .filter((name, index, all) => all.indexOf(name) === index);

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('\n');
const described = (items) => items.map(({ name, description }) => [code(name), description]);

function signature({ kind, name, parameters = [] }) {
  return kind === 'method' ? `${name}(${parameters.map((it) => it.name).join(', ')})` : name;
}

/** An event's description opens with the fields of its detail. */
function eventRow({ name, description }) {
  const [, detail, when] = /^(`.*?`)\. (.*)/s.exec(description);
  return [code(name), detail, when];
}

const settingsTable = (members) =>
  table(
    ['Attribute', 'Property', 'Meaning', 'Default'],
    members
      .filter(isSetting)
      .map((it) => [
        it.attribute ? code(it.attribute) : 'none',
        code(it.name),
        it.description,
        it.default,
      ]),
  );

const membersTable = (members) =>
  table(
    ['Member', 'Gives', 'Meaning'],
    members
      .filter((member) => !isSetting(member))
      .map((it) => [code(signature(it)), code((it.return ?? it).type.text), it.description]),
  );

const eventsTable = (events) => table(['Event', code('detail'), 'When'], events.map(eventRow));

const otherTag = ({
  tagName,
  members,
  events,
  cssParts,
}) => `## The ${tagName.replace('tetris-', '')}

The settings of \`<${tagName}>\` follow the same rules, and it takes the same CSS properties.

${settingsTable(members)}

${members.every(isSetting) ? '' : `${membersTable(members)}\n\n`}${eventsTable(events)}

${table(['Part', 'What it is'], described(cssParts))}
`;

/** The text of docs/reference.md. */
export function reference([{ members, events, slots, cssParts, cssProperties }, ...others]) {
  return `<!-- Written by \`npm run build\`. Edit the JSDoc in src/, or .config/manifest/reference.js. -->

# Reference

Everything that \`<tetris-game>\` and the other tags offer a page. Tools can \
read the same from \`custom-elements.json\`.

## Settings

A property accepts whatever its attribute does, and returns the parsed value for the next game. \
Setting it leaves the attribute alone. \`null\`, \`undefined\` or a removed attribute restores the \
default. A bad value also gives the default, with a \`config-error\` event and a console warning.

${settingsTable(members)}

## State and methods

The properties here are read-only. By the time a method returns, the state has changed and its \
events have fired. An action is \`left\`, \`right\`, \`softDrop\`, \`hardDrop\`, \`rotateRight\`, \
\`rotateLeft\`, \`rotate180\`, \`hold\`, \`undo\`, \`redo\`, \`pause\`, \`restart\` \
or one of [speech's](speech.md#asking); anything else throws \
a \`TypeError\`.

${membersTable(members)}

## Events

Each is a \`CustomEvent\` that bubbles, also out of shadow roots. Except for \
\`config-error\`, \`settings-change\`, \`records-change\` and \`sound-cue\`, \
\`detail.source\` says who is playing: \`player\`, \`bot\` or \`replay\`. In TypeScript, an \
event's type is \`TetrisGameEventMap['game-over']\`.

${eventsTable(events)}

## Slots

${table(['Slot', 'Use'], described(slots))}

## Parts

Select one as \`tetris-game::part(board)\`.

${table(['Part', 'What it is'], described(cssParts))}

## CSS properties

${table(['Property', 'What it sets'], described(cssProperties))}

## Texts

These are the names that [\`strings\`](languages.md#your-own-texts) takes. Read \`game.strings\` to see each text.

${TEXT_NAMES.map(code).join(', ')}

${others.map(otherTag).join('\n')}`;
}
