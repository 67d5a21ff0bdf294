// What each feature of a lock or a board is worth. A line of attack is worth 100.

/** For `versus`, and for score. `npm run tune` finds these by self-play. */
export const ATTACK = {
  attack: 100,
  goal: 0,
  single: -94,
  double: -149,
  triple: -144,
  four: 5.2,
  miniSpin: -98,
  /** A spin of any piece but the T. */
  otherSpin: -98,
  spinSingle: -8.8,
  spinDouble: 41,
  spinTriple: 56,
  allClear: 0.9,
  wastedT: -101,
  /** Thousandths that a reward loses for each piece that it waits. */
  delay: 12,

  chain: 66,
  /** For each clear in the chain, where breaking it sends them. */
  charge: 0,
  streak: 35,
  heldT: 29,
  heldI: 11,
  height: -26,
  /** For each row in the top half of the well, and for the square of those. */
  high: -25,
  danger: -12,
  /** How many rows that half has, in a well of 20. */
  alert: 10,
  /** For each of those rows in the columns where pieces enter, squared. */
  entry: -6,
  /** For each of those rows: a cleared line, a cleared grey row, a cell on a hole, and per cent of a slot's worth. */
  relief: 13,
  digging: 22,
  highCover: -8,
  highSlot: -6,
  /** For each row's worth of cells that may lie over the gap of garbage that is coming. */
  overGap: -1,

  rowBreak: -44,
  hole: -80,
  holeRow: -33,
  overhang: -26,
  cover: -12,
  step: -5.5,
  cliff: -4.5,
  pit: -12,
  parity: -2.6,
  readyRow: 30,
  wellAtWall: -35,
  wellByWall: -39,
  wellThird: 5.8,

  slot: 58,
  slotWithBar: 122,
  slotWithStem: 219,
  doubleSlot: 292,
  uprightSlot: 120,
  uprightDoubleSlot: 259,
  tripleSlot: 448,
  /** Per cent of a slot's worth, when no T is in sight. */
  slotWithoutT: 43,
};

export type Weights = Readonly<typeof ATTACK>;

/** For `league`, where every piece can spin, and a long chain is an attack in store. */
export const LEAGUE: Weights = {
  attack: 100,
  goal: 0,
  single: -62,
  double: -147,
  triple: -227,
  four: -1.7,
  miniSpin: 1,
  otherSpin: 18,
  spinSingle: -11,
  spinDouble: 32,
  spinTriple: 19,
  allClear: 2.2,
  wastedT: -156,
  delay: 5.9,
  chain: 57,
  charge: 93,
  streak: 31,
  heldT: 50,
  heldI: 20,
  height: -22,
  high: -29,
  danger: -9.6,
  alert: 11,
  entry: -0.1,
  relief: 9.7,
  digging: 17,
  highCover: -10,
  highSlot: -7.2,
  overGap: -2.8,
  rowBreak: -76,
  hole: -142,
  holeRow: -29,
  overhang: -9.8,
  cover: -12,
  step: -6.4,
  cliff: -6.6,
  pit: -5.5,
  parity: -1.7,
  readyRow: 44,
  wellAtWall: -12,
  wellByWall: -32,
  wellThird: 4,
  slot: 45,
  slotWithBar: 151,
  slotWithStem: 336,
  doubleSlot: 333,
  uprightSlot: 113,
  uprightDoubleSlot: 449,
  tripleSlot: 430,
  slotWithoutT: 57,
};

/** For a player who knows no spins: keep one column open, and clear four lines in it. */
export const FOURS: Weights = {
  ...ATTACK,
  ...{ doubleSlot: 0, wastedT: 0, heldT: 0, spinSingle: -200, spinDouble: -300, spinTriple: -400 },
  ...{ wellAtWall: 40, readyRow: 60, overhang: -70 },
};

/** For a race: any clear will do, so long as the stack stays low and clean. */
export const TIDY: Weights = {
  ...ATTACK,
  ...{ attack: 0, single: 0, double: 0, triple: 0, four: 0, allClear: 0, wastedT: 0, chain: 0 },
  ...{
    miniSpin: 0,
    otherSpin: 0,
    spinSingle: 0,
    spinDouble: 0,
    spinTriple: 0,
    doubleSlot: 0,
    streak: 0,
  },
  ...{ heldT: 0, readyRow: 0, wellAtWall: 0, wellByWall: 0, wellThird: 0 },
  ...{ height: -30, rowBreak: -25, hole: -70, holeRow: -120, overhang: -70, goal: 40, delay: 20 },
};

/** For `dig`, where only grey rows count. */
export const DIGGING: Weights = { ...TIDY, goal: 300, cover: -45, step: -4, cliff: -1, hole: -30 };
