import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

// Installs the dependencies if they are missing, or older than the lock file.
const installed = 'node_modules/.package-lock.json';
if (
  !existsSync(installed) ||
  statSync(installed).mtimeMs < statSync('package-lock.json').mtimeMs - 5000
) {
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
}
