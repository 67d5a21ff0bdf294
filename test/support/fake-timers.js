import { createRequire } from 'node:module';
import commonjs from '@rollup/plugin-commonjs';
import resolve from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';

let script;

/** @sinonjs/fake-timers, which is CommonJS, as a classic script that defines `FakeTimers`. */
export function fakeTimersScript() {
  return (script ??= rollup({
    input: createRequire(import.meta.url).resolve('@sinonjs/fake-timers'),
    plugins: [resolve(), commonjs({ ignore: ['timers', 'timers/promises', 'perf_hooks', 'util'] })],
  })
    .then((bundle) => bundle.generate({ format: 'iife', name: 'FakeTimers' }))
    .then(({ output }) => output[0].code));
}
