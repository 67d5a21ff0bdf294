import { capitalized, isSetting } from './names.js';

// The published generators type a prop as the class's property, which is what its getter returns.
// That would refuse `rows="24"`, `key-map="wasd"` and null, so these are written from the setters.

const field = (name, type, description) => `  /** ${description} */\n  '${name}'?: ${type};`;

function shared({ members, events }) {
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
  const typeText = [...settings, ...events].map(({ type }) => type.text).join(' ');
  const imports = new Set(typeText.match(/\b[A-Z]\w+\b(?!<)/g));

  return `import type { ${[...imports].join(', ')} } from './element/index.js';

export interface Props {
${props.join('\n')}
}

export interface Handlers {
${handlers((name) => name)}
}

export interface VueHandlers {
${handlers(capitalized)}
}
`;
}

const react = (tag) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { TetrisGame } from './element/index.js';
import type { Handlers, Props } from './templates.js';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      '${tag}': DetailedHTMLProps<HTMLAttributes<TetrisGame>, TetrisGame> & Props & Handlers;
    }
  }
}
`;

const vue = (tag) => `import type { HTMLAttributes, PublicProps } from 'vue';
import type { TetrisGame } from './element/index.js';
import type { Props, VueHandlers } from './templates.js';

declare module 'vue' {
  interface GlobalComponents {
    '${tag}': new () => TetrisGame & { $props: HTMLAttributes & PublicProps & Props & VueHandlers };
  }
}
`;

const svelte = (tag) => `import type { HTMLAttributes } from 'svelte/elements';
import type { TetrisGame } from './element/index.js';
import type { Handlers, Props } from './templates.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    '${tag}': HTMLAttributes<TetrisGame> & Props & Handlers;
  }
}
`;

/** The template typings, by file name. Their entries are importable, but have no code. */
export function typings(element) {
  const files = { 'templates.d.ts': shared(element) };
  for (const [name, write] of Object.entries({ react, vue, svelte })) {
    files[`${name}.d.ts`] = write(element.tagName);
    files[`${name}.js`] = 'export {};\n';
  }
  return files;
}
