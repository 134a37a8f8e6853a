export const luck = {
  even: 'The chances have hardly changed.',
  verdict: {
    won: {
      dice: 'Mostly luck: the dice did more for {{names, list}} than the choices.',
      choice: 'Mostly skill: the choices did more for {{names, list}} than the dice.',
    },
    open: {
      dice: 'So far, the dice did more for {{names, list}} than the choices.',
      choice: 'So far, the choices did more for {{names, list}} than the dice.',
    },
    resigned: {
      dice: 'Until the resignation, the dice did more for {{names, list}} than the choices.',
      choice: 'Until the resignation, the choices did more for {{names, list}} than the dice.',
    },
  },
  luckyRoll: {
    title: 'Luckiest roll',
    story: '{{name}} had the luckiest roll, on move {{number}}: from {{before}}% to {{after}}%.',
    cost: '{{name}}’s chance rose from {{before}}% to {{after}}%.',
  },
  costlyChoice: {
    title: 'Costly choice',
    story: '{{name}} made the costliest choice, on move {{number}}: from {{before}}% to {{after}}%.',
    cost: '{{name}}’s chance fell from {{before}}% to {{after}}%.',
  },
  noMistake: 'No choice was a clear mistake.',
  allows: {
    capture: 'It allowed a capture.',
    enter: 'It let a pawn enter.',
    house: 'It let a pawn get home.',
    blockade: 'It allowed a blockade.',
  },
  riskier: 'It left more open to capture.',
  better: 'Better: {{move}}.',
  does: {
    capture: 'That captures.',
    house: 'That brings a pawn home.',
    blockade: 'That makes a blockade.',
  },
} as const;
