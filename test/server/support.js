import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a server as its manual says, on a free port unless `env` gives one. */
export async function launch(context, script, env = {}) {
  const child = spawn(process.execPath, [script], { env: { ...process.env, PORT: 0, ...env } });
  const exited = once(child, 'exit').then(([code]) => code);
  context.after(() => child.kill('SIGKILL'));
  const failure = child.stderr
    .toArray()
    .then((chunks) => Promise.reject(new Error(chunks.join(''))));
  failure.catch(() => {});
  const [line] = await Promise.race([once(child.stdout, 'data'), failure]);
  return { child, exited, url: /http:[^\s]+\d/.exec(line)[0] };
}
