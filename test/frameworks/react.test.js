import { describe } from 'node:test';
import { describeBindings, itHydrates } from './bindings.js';
import { describeDemoApp } from './demo-app.js';
import { useApp } from './support.js';

describe('React', () => {
  const app = useApp('react');
  describeDemoApp(app, 'npx tsc -p wrong');
  describeBindings(app, { more: (open, address) => itHydrates(app, 'server.tsx', address) });
});
