import { fromJson, isRecord, quote, refuse, Salvage } from '../engine/options/parsers.js';
import { GOAL_TEXTS } from '../kit/texts/goal.js';

/** The core's texts. `{n}` and the like are filled in. */
export const ENGLISH = {
  ...GOAL_TEXTS,
  gameLabel: 'Falling-block game',
  board: 'Board',
  title: 'Ready?',
  start: 'Start',
  resume: 'Resume',
  newGame: 'New game',
  finish: 'Finish',
  playAgain: 'Play again',
  paused: 'Paused',
  offScreen: 'The game was not all on screen.',
  clickToSteer: 'Click here to use the keys again',
  giveUp: 'Give up this game?',
  gameOver: 'Game over',
  goal: 'Finished!',
  won: 'You win!',
  outOfPieces: 'Out of pieces',
  timeUp: 'Time is up',
  solved: 'Solved!',
  notSolved: 'Not solved',
  fullScreen: 'Full screen',
  next: 'Next',
  score: 'Score',
  best: 'Best',
  level: 'Level',
  time: 'Time',
  pieces: 'Pieces',
  piecesPerSecond: 'Pieces/s',
  faults: 'Finesse faults',
  finesse: 'Finesse',
  keysPerPiece: 'Keys/piece',
  spins: 'Spins',
  pieceSpin: '{n}-spin',
  charged: 'Charged: {n}',
  attack: 'Attack',
  attackRate: 'Attack /min',
  sent: 'Sent',
  fourRate: 'In fours',
  drought: 'Since I',
  maxCombo: 'Best combo',
  target: 'Goal',
  toGo: 'To go',

  combo: 'Combo {n}',
  levelUp: 'Level {n}',
  result: 'Score {n}',

  move: 'Move',
  turn: 'Turn',
  left: 'Left',
  right: 'Right',
  softDrop: 'Soft drop',
  hardDrop: 'Hard drop',
  rotateRight: 'Turn right',
  rotateLeft: 'Turn left',
  rotate180: 'Half turn',
  hold: 'Hold',
  pause: 'Pause',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  keySpace: 'Space',
  keyEnter: 'Enter',
  keyEscape: 'Esc',
  keyShift: 'Shift',
  keyControl: 'Ctrl',
  keyAlt: 'Alt',

  formEmpty: 'Finish a game first.',
  formOther: 'Finish a game in the mode and with the settings that this page began with.',

  help: 'Help',
  touchHelp: 'Drag to move, tap to turn, flick down to drop.',
  drag: 'Drag sideways',
  tap: 'Tap',
  dragDown: 'Drag down',
  flickDown: 'Flick down',
  flickUp: 'Flick up',
  version: 'Version {n}',
  close: 'Close',

  cancel: 'Cancel',
  save: 'Save',

  auto: 'Automatic',
  modern: 'Modern',
  league: 'League',
  classic: 'Classic',
  arcade: 'Arcade',
  simple: 'Simple',
  timed: 'Timed',
  rain: 'Rain',
  endless: 'Endless',
  marathon: 'Marathon',
  sprint: 'Sprint',
  ultra: 'Ultra',
  dig: 'Dig',
  survival: 'Survival',
  untimed: 'Untimed',
  practice: 'Practice',
  puzzle: 'Puzzle',
  versus: 'Versus',
  modes: 'Modes',
};

type CoreStrings = typeof ENGLISH;

/** Every text of the interface. Each feature adds its own. */
export interface Strings extends CoreStrings {}

/** Only the texts that the page gives. The rest come from its language. */
export function parseStrings(value: unknown, english: Strings): Partial<Strings> {
  const given = fromJson(value, 'strings');
  if (!isRecord(given)) refuse('Use an object of texts.');
  const strings: Partial<Strings> = {};
  const faults: string[] = [];
  for (const [name, text] of Object.entries(given)) {
    if (!Object.hasOwn(english, name)) faults.push(`${quote(name)} is not one of the texts.`);
    else if (typeof text === 'string') strings[name as keyof Strings] = text;
    else if (text !== undefined && text !== null) faults.push(`Its ${name} is not text.`);
  }
  if (faults.length > 0) {
    throw new Salvage(`${faults.slice(0, 5).join(' ')} The rest apply.`, strings);
  }
  return strings;
}
