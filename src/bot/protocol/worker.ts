import { PIECE_TYPES } from '../../engine/pieces.js';
import type { FromBot, ToBot } from './messages.js';
import { Player } from './player.js';

// The entry of dist/tetris-bot.js.

/** Milliseconds of thought between two looks at the messages. */
const SLICE = 1;
const WARM_UP_STEPS = 150;

const player = new Player();
/** Unlike a timer's, a channel's turns come with no least delay. */
const { port1: turns, port2: nextTurn } = new MessageChannel();
let isThinking = false;

const send = (message: FromBot): void => postMessage(message);

function think(): void {
  const end = performance.now() + SLICE;
  do isThinking = player.think();
  while (isThinking && performance.now() < end);
  if (isThinking) nextTurn.postMessage(null);
}

/** Until its code has been compiled, the search is too slow to answer in time. */
function warmUp(): void {
  const queue = [...PIECE_TYPES];
  player.start({ type: 'start', hold: null, queue, combo: 0, back_to_back: false, board: [] });
  for (let step = 0; step < WARM_UP_STEPS; step++) player.think();
  player.suggest();
  player.stop();
}

function hear(message: ToBot | null): void {
  switch (message?.type) {
    case 'rules':
      player.useRules(message);
      return send({ type: 'ready' });
    case 'start':
      return player.start(message);
    case 'suggest':
      return send({ type: 'suggestion', moves: player.suggest() });
    case 'play':
      return player.play(message.move);
    case 'new_piece':
      return player.addPiece(message.piece);
    case 'stop':
      return player.stop();
    case 'quit':
      player.stop();
      return close();
    default:
  }
}

turns.onmessage = think;
addEventListener('message', ({ data }: MessageEvent<ToBot | null>) => {
  hear(data);
  if (!isThinking) nextTurn.postMessage(null);
  isThinking = true;
});
const name = 'tetris-game-element';
send({ type: 'info', name, version: '1', author: `The ${name} project`, features: ['randomizer'] });
warmUp();
