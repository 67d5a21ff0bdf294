import { capitalized, isSetting } from './names.js';

// The published generators type a prop as the class's property, which is what its getter returns.
// That would refuse `rows="24"`, `key-map="wasd"` and null, so these are written from the setters.

const field = (name, type, description) => `  /** ${description} */\n  '${name}'?: ${type};`;

function shared({ name, members, events }) {
  const settings = members.filter(isSetting);
  const props = settings.flatMap(({ name, attribute = name, type, description, ...rest }) =>
    [...new Set([name, attribute])].map((spelling) =>
      field(spelling, type.text, `${description} Default: ${rest.default}.`),
    ),
  );
  const handlers = (spell) =>
    events
      .map(({ name, type, description }) =>
        field(`on${spell(name)}`, `((event: ${type.text}) => void) | undefined`, description),
      )
      .join('\n');
  return `
export interface ${name}Props {
${props.join('\n')}
}

export interface ${name}Handlers {
${handlers((event) => event)}
}

export interface ${name}VueHandlers {
${handlers(capitalized)}
}
`;
}

const vueComponent = (name) =>
  `new () => ${name} & { $props: HTMLAttributes & PublicProps & ${name}Props & ${name}VueHandlers }`;

const IMPORTS = `import type { BotFunction, CustomRules, KeyMapInit, Snapshot, Strings, TetrisGameEventMap }
  from './element.js';
import type { TetrisViewerEventMap } from './tags/viewer/tetris-viewer.js';
import type { TetrisMatchEventMap } from './tags/match/tetris-match.js';
import type { TetrisPanelEventMap } from './tags/panel/tetris-panel.js';
import type { Position } from './fumen/index.js';
import type { TetrisEditorEventMap } from './tags/editor/tetris-editor.js';
import type { TetrisCoachEventMap } from './tags/coach/tetris-coach.js';

export type { TetrisEditor } from './tags/editor/tetris-editor.js';
export type { TetrisPanel } from './tags/panel/tetris-panel.js';
export type { TetrisCoach } from './tags/coach/tetris-coach.js';
export type { TetrisMatch } from './tags/match/tetris-match.js';
export type { TetrisGame } from './element.js';
export type { TetrisViewer } from './tags/viewer/tetris-viewer.js';
`;

const OURS = "import type * as T from './templates.js';";

const entries = (elements, typeOf) =>
  elements.map(({ tagName, name }) => `'${tagName}': ${typeOf(`T.${name}`)};`).join('\n    ');

const react = (elements) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
${OURS}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
    ${entries(elements, (it) => `DetailedHTMLProps<HTMLAttributes<${it}>, ${it}> & ${it}Props & ${it}Handlers`)}
    }
  }
}
`;

const vue = (elements) => `import type { HTMLAttributes, PublicProps } from 'vue';
${OURS}

declare module 'vue' {
  interface GlobalComponents {
    ${entries(elements, vueComponent)}
  }
}
`;

const svelte = (elements) => `import type { HTMLAttributes } from 'svelte/elements';
${OURS}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    ${entries(elements, (it) => `HTMLAttributes<${it}> & ${it}Props & ${it}Handlers`)}
  }
}
`;

/** The template typings, by file name. Their entries are importable, but have no code. */
export function typings(elements) {
  const files = { 'templates.d.ts': IMPORTS + elements.map(shared).join('') };
  for (const [name, write] of Object.entries({ react, vue, svelte })) {
    files[`${name}.d.ts`] = write(elements);
    files[`${name}.js`] = 'export {};\n';
  }
  return files;
}
