import { ludo } from '../../../src/rules/ludo/game.ts';
import { isSwitch, RULE_OPTIONS } from '../../../src/rules/ludo/houseRules.ts';
import { RULE_TABLE } from '../../../src/rules/ludo/ruleTable.ts';
import { isAllHome, trackOf } from '../../../src/rules/ludo/track.ts';

/** Red to roll. Pawns that are not listed wait in the yard. */
export function position(options, places, mover = 'red') {
  const start = ludo.start(ludo.readOptions(options).value, mover);
  const pawns = Object.fromEntries(
    Object.entries(start.pawns).map(([seat, own]) => [seat, own.map((yard, pawn) => places[seat]?.[pawn] ?? yard)]),
  );
  const finished = start.options.players.filter((seat) => isAllHome(trackOf(start.options), pawns[seat]));
  return { ...start, pawns, finished };
}

export function after(state, ...moves) {
  return moves.reduce((before, move) => {
    const played = ludo.play(before, move);
    if (!played.ok) {
      throw new Error(`${move} breaks ${played.error}`);
    }
    return played.value.state;
  }, state);
}

const PLAYERS = [
  ['red', 'yellow'],
  ['red', 'green', 'blue'],
  ['red', 'green', 'yellow', 'blue'],
];

function mixesOf(options, base = [{}]) {
  return options.reduce(
    (mixes, option) => mixes.flatMap((mix) => RULE_TABLE[option].values.map((value) => ({ ...mix, [option]: value }))),
    base,
  );
}

const FAMILY_SWITCHES = RULE_OPTIONS.filter((option) => RULE_TABLE[option].isFamily && isSwitch(option));
const FAMILY_MIXES = mixesOf(FAMILY_SWITCHES);

/** Every valid mix of the other options, on both boards, with two, three and four players and four pawns. */
export const CLASSIC_MIXES = mixesOf(
  RULE_OPTIONS.filter((option) => option !== 'pawns' && !FAMILY_SWITCHES.includes(option)),
  PLAYERS.map((players) => ({ players })),
).flatMap((mix) => ludo.readOptions(mix).value ?? []);

/** Each of those once, with the mixes of the family switches taken in turn. */
export const SPREAD_MIXES = CLASSIC_MIXES.map((mix, index) => ({
  ...mix,
  ...FAMILY_MIXES[(index + Math.floor(index / FAMILY_MIXES.length)) % FAMILY_MIXES.length],
}));

/** Each of those again with three pawns, and with two. */
export const SHORT_MIXES = mixesOf(['pawns'], SPREAD_MIXES).filter(({ pawns }) => pawns < 4);

export function everyMix() {
  return CLASSIC_MIXES.flatMap((mix) => FAMILY_MIXES.map((family) => ({ ...mix, ...family })));
}
