import { describe } from 'node:test';
import { describeBindings, itHydrates } from './bindings.js';
import { describeDemoApp } from './demo-app.js';
import { useApp } from './support.js';

describe('Svelte', () => {
  const app = useApp('svelte');
  describeDemoApp(app, 'npx svelte-check --workspace wrong --output machine');
  describeBindings(app, { more: (_, address) => itHydrates(app, 'server.ts', address) });
});
