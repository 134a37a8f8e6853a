// A program written against the first release's types. `exportedTypes.test.ts` compiles it against today's.
import {
  type HouseRules,
  type LudoEvent,
  type LudoOptions,
  type LudoRule,
  type LudoState,
  type LudoView,
  ludo,
  PRESETS,
  type Problem,
} from '../../src/rules/index.ts';

const rules: HouseRules = {
  sixAgain: false,
  dice: 'one',
  ownSquare: 'barred',
  safeStart: false,
  safeSquares: false,
  finish: 'any',
  teams: false,
  playOn: false,
};
const options: LudoOptions = { ...rules, players: ['red', 'blue'] };
const pawns = { red: [3, -1, -1, -1], green: [], yellow: [], blue: [-1, -1, -1, -1] };
const state: LudoState = {
  options,
  pawns,
  mover: 'red',
  rolled: [2],
  dice: [2],
  extraRoll: null,
  finished: [],
  result: null,
};

export const view: LudoView = {
  options,
  pawns,
  diceCount: 1,
  dice: [],
  phase: 'roll',
  toMove: 'red',
  colour: 'red',
  moves: [],
  canPass: false,
  stuck: [],
  finished: [],
  result: null,
};
export const isQuick: boolean = PRESETS.quick.sixAgain;

const FAULTS: Record<LudoRule, number> = {
  gameOver: 1,
  unknownMove: 2,
  mustRoll: 3,
  alreadyRolled: 4,
  oneDie: 5,
  twoDice: 6,
  badRoll: 7,
  mustMove: 8,
  needsSix: 9,
  emptyYard: 10,
  startTaken: 11,
  noPawn: 12,
  inHouse: 13,
  notRolled: 14,
  sumOnly: 15,
  ownPawn: 16,
  thirdPawn: 17,
  noRoom: 18,
  blockade: 19,
  overshoot: 20,
  bounceInPlace: 21,
  bounceTooFar: 22,
};

function numberOf(event: LudoEvent): number {
  switch (event.type) {
    case 'rolled':
      return event.dice.length;
    case 'moved':
      return { enter: 0, walk: event.to, bounce: event.to, stopShort: event.to }[event.kind];
    case 'passed':
      return event.why === 'declined' ? 0 : FAULTS[event.why];
    case 'extraRoll':
      return { entered: 0, six: 6 }[event.why];
    case 'finished':
      return event.rank;
    case 'ended':
      return event.result.length;
  }
}

export const problem: Problem = { code: 'badOption', option: 'dice', value: '3' };

export function play(move: string): number[] {
  const played = ludo.play(state, move);
  return played.ok ? played.value.events.map(numberOf) : [FAULTS[played.error]];
}
