export { chooseMove } from './bot/choose-move.js';
export { Game } from './game.js';
export { readReplay } from './records/turns.js';
export { verifyReplay } from './records/verify.js';

export type { Action } from './actions.js';
export type { Cell, EndReason, GameEvents } from './events.js';
export type { ModeName } from './modes/index.js';
export type { GameOptions, Handling, Setup } from './options/setup.js';
export type { PieceType, Spin } from './pieces.js';
export type { ReplayResult } from './records/verify.js';
export type { CustomRules, RuleSetName } from './rules/index.js';
export type { Snapshot } from './snapshot.js';
export type { Stats } from './stats.js';
