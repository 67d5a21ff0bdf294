import { parentPort } from 'node:worker_threads';
import { verifyReplay } from 'tetris-game-element/engine';

parentPort.on('message', (args) => {
  try {
    parentPort.postMessage({ result: verifyReplay(...args) });
  } catch (error) {
    parentPort.postMessage({ error: error.message });
  }
});
parentPort.postMessage('ready');
