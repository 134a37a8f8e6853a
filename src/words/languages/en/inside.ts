export const inside = {
  cutaway: 'Cutaway',
  refusal: {
    slow: 'Push a peg in first: this shows the latest push again, slowly.',
    noPush: 'Slow push works only straight after a push.',
  },
  dragToTurn: 'Drag to turn it',
  row: { near: 'near row', middle: 'middle row', far: 'far row' },
  slow: {
    open: 'Slow push',
    slider: 'The latest push, slowly',
    close: 'Done',
    age: {
      entering: 'going in',
      newest: 'newest',
      middle: 'middle',
      oldest: 'oldest',
      oldestNow: 'oldest now',
      wasOldest: 'was the oldest',
    },
    stage: {
      before: 'Move the slider to push the new peg in.',
      sliding: 'The new peg shoves the whole column down.',
      creeping: 'A hole holds only three, so the oldest creeps out.',
      fallen: 'The oldest peg fell: first in, first out.',
      entering: 'The new peg goes in at the top.',
      fits: 'There was room, so nothing fell.',
    },
  },
} as const;
