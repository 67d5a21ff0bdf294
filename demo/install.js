import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

// Installs the dependencies of this folder and of any others named, if they are missing or stale.
for (const cwd of ['.', ...process.argv.slice(2)]) {
  const installed = `${cwd}/node_modules/.package-lock.json`;
  const locked = statSync(`${cwd}/package-lock.json`).mtimeMs;
  if (!existsSync(installed) || statSync(installed).mtimeMs < locked - 5000) {
    execSync('npm ci --ignore-scripts --include=dev', { cwd, stdio: 'inherit' });
  }
}
