import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { it } from 'node:test';
import { runJob } from '../support/job.js';

it("a job's outcome is that of its command", async () => {
  const run = (command) => runJob(command, { env: { WORD: 'hello' }, limit: 600_000 });
  assert.deepEqual(await run('echo $WORD'), { outcome: 'passed', output: 'hello\n' });
  assert.deepEqual(await run('echo no >&2; exit 3'), { outcome: 'FAILED', output: 'no\n' });
});

it('a job that hangs is ended, with a process of its own that ignores SIGTERM', async (context) => {
  const server = createServer();
  context.after(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const closed = once(server, 'connection').then(([socket]) => once(socket.resume(), 'close'));
  const stubborn = `trap "" TERM; exec 3<>/dev/tcp/127.0.0.1/${server.address().port}; echo begun; read <&3`;
  assert.deepEqual(await runJob(`bash -c '${stubborn}' & wait`, { limit: 3000, grace: 0 }), {
    outcome: 'HUNG',
    output: 'begun\n',
  });
  await closed;
});
