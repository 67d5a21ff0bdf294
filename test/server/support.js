import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from '../../demo/server/server.js';

export const COMMAND = new URL('../../demo/server/cli.js', import.meta.url).pathname;

/** A server in this process, with no file unless `options` gives one. */
export async function startServer(context, { port = 0, ...options } = {}) {
  const server = await createServer({ database: ':memory:', ...options });
  context.after(() => server.close());
  return { server, url: await server.listen({ port, host: '127.0.0.1' }) };
}

/** Starts a server as its manual says, on a free port unless `args` gives one. */
export async function launch(context, args = [], env = {}, command = COMMAND) {
  const child = spawn(process.execPath, [command, ...args], {
    env: { ...process.env, PORT: 0, DATABASE: ':memory:', ...env },
  });
  const exited = once(child, 'exit').then(([code]) => code);
  context.after(() => child.kill('SIGKILL'));
  const complaints = child.stderr.toArray().then((chunks) => chunks.join(''));
  const failure = complaints.then((text) => Promise.reject(new Error(text)));
  failure.catch(() => {});
  const [line] = await Promise.race([once(child.stdout, 'data'), failure]);
  return { child, exited, complaints, url: /http:[^\s]+\d/.exec(line)[0] };
}

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 1500) throw new Error(`Never true: ${condition}`);
    await sleep(tries < 20 ? 2 : 20);
  }
}

export async function post(url, body, headers) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

export const get = async (url) => (await fetch(url)).json();
