import { describe } from 'node:test';
import { describeBindings } from './bindings.js';
import { describeDemoApp } from './demo-app.js';
import { useApp } from './support.js';

describe('Angular', () => {
  const app = useApp('angular');
  describeDemoApp(app, 'npx ngc -p wrong/tsconfig.json');
  describeBindings(app, {
    build: 'npx ng build -c development --browser probe/main.ts --ts-config probe/tsconfig.json',
    built: 'dist',
  });
});
