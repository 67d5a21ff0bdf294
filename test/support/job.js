import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const running = new Set();

function signalGroup({ pid }, signal) {
  try {
    process.kill(-pid, signal);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

// Each job leads a process group of its own, which a signal to this process would not reach.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.once(signal, () => {
    for (const child of running) signalGroup(child, signal);
    process.kill(process.pid, signal);
  });
}

/**
 * Runs a shell command, and gives its output with `passed`, `FAILED` or `HUNG`. After `limit`
 * milliseconds it is ended with all that it has started, which has `grace` to close its browsers.
 */
export async function runJob(command, { env, limit, grace = 5000 }) {
  const child = spawn(command, {
    shell: true,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, ...env },
  });
  running.add(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const outcome = await Promise.race([
    once(child, 'close').then(([status]) => (status === 0 ? 'passed' : 'FAILED')),
    sleep(limit, 'HUNG', { ref: false }),
  ]);
  const result = { outcome, output };
  if (outcome === 'HUNG') {
    signalGroup(child, 'SIGTERM');
    await sleep(grace);
    signalGroup(child, 'SIGKILL');
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  }
  running.delete(child);
  return result;
}
