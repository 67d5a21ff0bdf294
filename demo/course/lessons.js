/** Each lesson's `puzzle` is settings of the game. */
export const CHAPTERS = {
  'First steps': [
    {
      id: 'first-line',
      title: 'Your first line',
      text: 'A full row disappears. The I is already over the gap, so drop it.',
      puzzle: { board: 'XXX....XXX', queue: 'I', goal: '1 line' },
    },
    {
      id: 'shift',
      title: 'Shift a piece',
      text: 'Move the O to the right wall before you drop it. The outline under it shows where it will land.',
      puzzle: { board: 'XXXXXXXX../XXXXXXXX..', queue: 'O', goal: '2 lines' },
    },
    {
      id: 'turn',
      title: 'Turn a piece',
      text: 'The gap is a T that points down. Turn the piece twice.',
      puzzle: { board: 'XXX...XXXX/XXXX.XXXXX', queue: 'T', goal: '2 lines' },
    },
    {
      id: 'four',
      title: 'Four at once',
      text: 'Four lines at once score twice as much as four singles. Only an upright I can do it.',
      puzzle: { board: 'XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.', queue: 'I', goal: 'four' },
    },
    {
      id: 'hold',
      title: 'Use hold',
      text: 'The S has no place here. Put it in hold, and play the I that comes next.',
      puzzle: {
        board: '.XXXXXXXXX/.XXXXXXXXX/.XXXXXXXXX/.XXXXXXXXX',
        queue: 'SI',
        goal: 'all clear',
      },
    },
  ],
  'A clean stack': [
    {
      id: 'flat',
      title: 'Stack flat',
      text: 'A low, even surface has a place for any piece. Put each piece on its outline.',
      puzzle: { queue: 'JOL', target: 'J...OO...L/JJJ.OO.LLL' },
    },
    {
      id: 'tuck',
      title: 'Tuck under a roof',
      text: 'Lower the I until it lands, and slide it left under the roof. The O finishes the row.',
      puzzle: { board: 'XX......../......XXXX', queue: 'IO', goal: '1 line' },
    },
    {
      id: 'dig',
      title: 'Dig down',
      text: 'Clear the top rows first, and keep the column over the next gap open.',
      puzzle: {
        board: 'XXXXXXX..X/XXXXXXX..X/XX.XXXXXXX/XX.XXXXXXX',
        queue: 'OJ',
        goal: '4 garbage',
      },
    },
    {
      id: 'twist',
      title: 'Twist an S',
      text:
        'The S cannot fall into this gap. Stand it up, lower it into the gap, and turn it once ' +
        'more the same way.',
      puzzle: { board: 'XXXXX..XXX/XXXX..XXXX', queue: 'S', goal: '2 lines' },
    },
  ],
  'T-spins': [
    {
      id: 'double',
      title: 'The double',
      text:
        'Stand the T up, lower it into the slot, and turn it under the roof. A T that turns into ' +
        'its place scores far more.',
      puzzle: { board: 'XX/X...XXXXXX/XX.XXXXXXX', queue: 'T', goal: 't-spin double' },
    },
    {
      id: 'roof',
      title: 'Build the roof',
      text: 'With no roof, a T would simply fall in. Hang the O one cell over the edge of the slot first.',
      puzzle: { board: 'XXX...XXXX/XXXX.XXXXX', queue: 'OT', goal: 't-spin double' },
    },
    {
      id: 'mini',
      title: 'The mini',
      text:
        'Lay the T flat against the left wall, and lower it. Turn it right, and the wall kicks it ' +
        'into the gap.',
      puzzle: { board: '.XXXXXXXXX', queue: 'T', goal: 'mini t-spin' },
    },
    {
      id: 'triple',
      title: 'The triple',
      text: 'Lower the T flat, and slide it under the roof. When you turn it right, it is kicked two rows down.',
      puzzle: { board: 'XX/X/X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX', queue: 'T', goal: 't-spin triple' },
    },
    {
      id: 'back-to-back',
      title: 'Back-to-back',
      text:
        'A spin or a four straight after another scores half as much again. Spin the T, and the ' +
        'way is open for the I.',
      puzzle: {
        board: 'XX/X...XXXXXX/XX.XXXXXXX/XX.XXXXXXX/XX.XXXXXXX/XX.XXXXXXX/XX.XXXXXXX',
        queue: 'TI',
        goal: 'back-to-back',
      },
    },
  ],
  Openers: [
    {
      id: 'opener',
      title: 'A spin from the first bag',
      text: 'The first seven pieces are one of each. Six of them build this slot, and the T spins in.',
      puzzle: {
        queue: 'ILOSZJT',
        target: '.......JJJ/L..ZZ.S..J/LTTTZZSSOO/LLTIIIISOO',
        goal: 'target and t-spin double',
      },
    },
    {
      id: 'opener-mirrored',
      title: 'The same, mirrored',
      text: 'When the J comes before the L, build it the other way round. The T comes too soon, so hold it.',
      puzzle: {
        queue: 'ITJOZSL',
        target: 'LLL......./L..Z.SS..J/OOZZSSTTTJ/OOZIIIITJJ',
        goal: 'target and t-spin double',
      },
    },
  ],
  Combos: [
    {
      id: 'two-wide',
      title: 'A first combo',
      text: 'Clear with each piece in a row, and the combo grows. Take one or two rows at a time.',
      puzzle: {
        board: 'XXXXXXXX../XXXXXXXX../XXXXXXXX../XXXXXXXX../XXXXXXXX../XXXXXXXX..',
        queue: 'JOJ',
        goal: '2 combo',
      },
    },
    {
      id: 'four-wide',
      title: 'Four wide',
      text:
        'A gap four wide, with three cells left in it, lets each piece clear one row. Look at the ' +
        'next piece before you place this one.',
      puzzle: {
        board: 'XXXXXX..../XXXXXX..../XXXXXX..../XXXXXX..../XXXXXXXXX.',
        queue: 'JTLIS',
        goal: '4 combo',
      },
    },
  ],
  'All clears': [
    {
      id: 'pair',
      title: 'Two pieces',
      text: 'Leave nothing in the well. Two Js make a box of two rows by four.',
      puzzle: { board: 'XXXXXX..../XXXXXX....', queue: 'JJ', goal: 'all clear' },
    },
    {
      id: 'five',
      title: 'From an empty well',
      text: 'Two rows take exactly five pieces. Use the boxes that you know.',
      puzzle: { queue: 'LIOLI', goal: 'all clear' },
    },
    {
      id: 'three',
      title: 'Three of four',
      text: 'This shape is the first bag of a well-known opener. Three of these four pieces empty it.',
      puzzle: {
        board: 'XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X',
        queue: 'ZTSI',
        goal: 'all clear',
      },
    },
    {
      id: 'finale',
      title: 'All together',
      text: 'Spin first, and then clear what is left. The pieces come in the wrong order.',
      puzzle: {
        board: 'XX....XXXX/X...XXXXXX/XX.XXXXXXX',
        queue: 'IT',
        goal: 't-spin double and all clear',
      },
    },
  ],
};

export const LESSONS = Object.values(CHAPTERS).flat();

export const settingsOf = ({ puzzle }) => ({
  mode: 'puzzle',
  rows: 12,
  board: null,
  target: null,
  goal: null,
  ...puzzle,
});
