import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { FRAMEWORKS, installApp, ROOT } from './install.js';

const name = process.argv[2];
if (!FRAMEWORKS.includes(name)) {
  console.error(`Usage: npm run framework ${FRAMEWORKS.join('|')}`);
  process.exit(1);
}

const app = join(ROOT, 'demo/frameworks', name);
console.log(`Installing the ${name} app.`);
installApp(app);
const port = Number(process.env.PORT);
process.exitCode = spawnSync(`npm run dev${port ? ` -- --port ${port}` : ''}`, {
  cwd: app,
  shell: true,
  stdio: 'inherit',
}).status;
