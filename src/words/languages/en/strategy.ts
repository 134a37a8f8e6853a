export const strategy = {
  title: 'Strategy',
  bestPlay: 'Who wins with best play?',
  result: {
    second: 'The second player wins.',
    draw: 'It is a draw.',
    noCapture: 'Nobody can force a capture, unless a round starts in a corner.',
  },
  usual: 'This holds with the usual options, if neither player forgets or slips.',
} as const;

/** The lessons on rules of thumb. They are a part of `lesson`. */
export const strategyLessons = {
  rule: {
    cover: 'Push onto a black peg.',
    noThird: 'That would be the third peg in its hole.',
    pair: 'Another hole has two black pegs on top.',
    look: 'Look when that wins, and only then.',
    gain: 'Another push does more for you underneath.',
    stack: 'Another push does as much, and goes onto a red peg.',
    hasRoom: 'That hole is full. Another does as much, and has room.',
    encircle: 'Another push encircles a black peg.',
    noCorner: 'Keep out of the corners.',
  },
  strategy: { end: 'You win! Without slips, these rules beat the Fair computer 9 times in 10.' },
  learnCaptureStrategy: {
    name: 'Winning Capture',
    about: 'Cover black, avoid third pegs, prefer black pairs.',
    cover: 'First rule: push onto a black peg, even when a capture tempts you.',
    noThird: 'Second rule: of those holes, avoid any where your peg would be the third.',
    pair: 'Third rule: of the rest, prefer a hole with two black pegs on top.',
    all: 'The captives then come by themselves. Use all three rules.',
  },
  learnMajorityStrategy: {
    name: 'Winning Majority',
    about: 'Gain underneath, stack on red, prefer room, look when ahead.',
    gain: 'Gain the most underneath. Turning black to red there counts twice.',
    stack: 'If several pushes gain as much, push onto your own colour.',
    hasRoom: 'Nothing gains here. Of your own holes, prefer one that is not full.',
    look: 'Above all, look as soon as you lead, and only then. Do you lead?',
  },
  learnPatternBelowStrategy: {
    name: 'Winning Three in a row',
    about: 'Gain underneath, cover black, look when you have a row.',
    gain: 'Gain the most underneath. Turning black to red there counts twice.',
    cover: 'If several pushes gain as much, push onto a black peg.',
    all: 'Keep gaining, and a row comes by itself. Which push gains now?',
    look: 'Above all, look as soon as you have a row underneath, and only then.',
  },
  learnEncircleStrategy: {
    name: 'Winning Encircle',
    about: 'Encircle when you can, avoid corners, cover black.',
    cover: 'Push onto a black peg: Black may not take that hole back at once.',
    noCorner: 'But keep out of the corners, where two pegs shut you in. Cover again.',
    encircle: 'Above all, encircle when you can, even from a corner.',
  },
} as const;
