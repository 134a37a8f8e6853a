// What a review's flags claim, checked through the public rules. The checks share no code with the review.
import { expect } from 'vitest';
import { blockAnalyst } from '../../../src/players/foldalatti/analyst.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { outcomeOfWorth, turnsLeftIn, worthOfMoves } from './exhaustive.ts';

const other = (colour) => (colour === 'red' ? 'black' : 'red');
const holeOf = (move) => move.slice(-2);
const isTurn = (move) => !['rod', 'left', 'right'].includes(move);
const play = (state, move) => foldalatti.play(state, move).value.state;

function turn(state, move) {
  const next = play(state, move);
  return next.ending || next.phase === 'turn' ? next : turn(next, foldalatti.legal(next).at(-1));
}

const under = (state, colour) => Object.values(state.bores).filter((bore) => bore[2] === colour).length;
const look = (state, mover) => play({ ...state, mover, phase: 'turn', ending: null }, 'look');
const lookWins = (state, mover) => !state.ending && look(state, mover).latest.verdict.winner === mover;
const rightHoles = (state) => look(state, 'red').latest.verdict.counted.under;
const takesWith = (state, move) => turn(state, move).lost[other(state.mover)] > state.lost[other(state.mover)];

function leavesOne(state, move) {
  const next = turn(state, move);
  return foldalatti.legal(next).some((reply) => takesWith(next, reply));
}

function losesToLook(state, move) {
  const next = turn(state, move);
  return next.ending?.reason === 'look' ? next.ending.result !== state.mover : lookWins(next, other(state.mover));
}

function allowsTrap(state, move) {
  const next = turn(state, move);
  return foldalatti
    .legal(next)
    .map((reply) => turn(next, reply))
    .some((set) => lookWins(set, next.mover) && foldalatti.legal(set).every((defence) => losesToLook(set, defence)));
}

const sinksOwn = (state, move) => state.bores[move]?.[1] === state.mover;
const endsByLook = (state, move) =>
  turn(state, move).ending?.reason === 'look' ? turn(state, move).ending.result : null;
const winsByLook = (state, move) => [state.mover, 'solved'].includes(endsByLook(state, move));
const opensLook = (state, move) => lookWins(turn(state, move), other(state.mover));
const gains = (colour) => (state, move) =>
  under(turn(state, move), colour(state.mover)) > under(state, colour(state.mover));
const not = (claim) => (state, move) => !claim(state, move);

/** For each fault: what its sentence says of the better move, and anything more that is said of the played one. */
const CLAIMS = {
  missedLook: [winsByLook],
  losingLook: [(state, move) => turn(state, move).ending?.result !== other(state.mover), (_, move) => move === 'look'],
  overlookedThreat: [not(opensLook), (state) => lookWins(state, other(state.mover))],
  openedLook: [not(opensLook), (state, move) => move !== 'look' && !lookWins(state, other(state.mover))],
  allowedThreat: [not(allowsTrap)],
  missedThreat: [(state, move) => lookWins(turn(state, move), state.mover)],
  raisedOpponent: [not(gains(other))],
  missedUnderside: [gains((mover) => mover)],
  gavePeg: [not(sinksOwn), (state, move) => takesWith(turn(state, move), move)],
  leftPeg: [not(leavesOne)],
  allowedEncircling: [not(leavesOne), (state) => state.options.mode === 'encircle'],
  missedCapture: [takesWith],
  spentPeg: [(state, move) => turn(state, move).hand[state.mover] === state.hand[state.mover]],
  earlyLook: [(_, move) => move !== 'look', (state, move) => !turn(state, move).ending],
  spoiledHole: [(state, move) => rightHoles(state).every((hole) => rightHoles(turn(state, move)).includes(hole))],
};

export const FAULTS = Object.keys(CLAIMS);

function checkFault({ fault, played, better }, state) {
  if (fault) {
    const [reason, also = () => true] = CLAIMS[fault];
    const found = [reason(state, better.move), reason(state, played.move), also(state, played.move)];
    expect({ fault, found }).toEqual({ fault, found: [true, false, true] });
  }
}

/** Both lines are legal and equally long, and end in a difference that favours the better one. */
function checkLines({ lines, played, better, takings }, state) {
  const { mover } = state;
  const ends = { played: lines.played.reduce(play, state), better: lines.better.reduce(play, state) };
  const turns = lines.played.filter(isTurn).length;
  expect([lines.played[0], lines.better[0]]).toEqual([played.move, better.move]);
  expect(lines.better.filter(isTurn)).toHaveLength(turns);
  if (takings) {
    const takingsIn = ({ lost }) => ({ taken: lost[other(mover)], lost: lost[mover] });
    expect(takings).toEqual({ played: takingsIn(ends.played), better: takingsIn(ends.better) });
    expect(takings.better.taken - takings.better.lost).toBeGreaterThan(takings.played.taken - takings.played.lost);
  } else if (turns < 60) {
    const rankOf = ({ ending }) => ({ [mover]: 1, solved: 1, [other(mover)]: -1 })[ending?.result] ?? 0;
    expect(rankOf(ends.better)).toBeGreaterThan(rankOf(ends.played));
    for (const [line, verdict] of Object.entries({ played, better })) {
      if (ends[line].ending && verdict.turns) {
        expect(turns).toBeLessThanOrEqual(verdict.turns);
      }
    }
  }
}

/** The peg is out of sight, and following the game's pushes leads from its move to its place. */
function checkBuried({ buried, index }, { record, states }) {
  const { hole, depth, colour, wentIn } = buried;
  expect(depth).toBeGreaterThan(0);
  expect(states[index].bores[hole][depth]).toBe(colour);
  expect(states[wentIn + 1].latest).toMatchObject({ type: 'pushed', hole, colour });
  expect(holeOf(record.moves[wentIn])).toBe(hole);
  expect(record.moves.slice(wentIn + 1, index).filter((move) => holeOf(move) === hole)).toHaveLength(depth);
}

/** Whether the fault would still be there if the buried peg had the other colour. */
function outlivesPeg({ fault, played, better, buried: { hole, depth, colour } }, state) {
  const changed = { ...state, bores: { ...state.bores, [hole]: state.bores[hole].with(depth, other(colour)) } };
  const [reason] = CLAIMS[fault];
  return reason(changed, better.move) && !reason(changed, played.move);
}

/** The moves that pushed the mover's own peg to the underside, where the reply took it, though another push would not. */
function pegsGivenAway({ record, states }) {
  const turns = [...record.moves.entries()].filter(([, move]) => isTurn(move));
  return turns
    .filter(([index, move], number) => turns[number + 1]?.[1] === move && sinksOwn(states[index], move))
    .filter(([index]) => foldalatti.legal(states[index]).some((move) => !sinksOwn(states[index], move)))
    .map(([index]) => index);
}

const HORIZON = 3;

/** These turn on one peg alone. A look may rest on several, of which no single one tips it. */
const OF_ONE_PEG = ['gavePeg', 'missedCapture', 'spentPeg', 'openedLook', 'raisedOpponent', 'missedUnderside'];

/** Trying every line agrees with both verdicts as far as it sees. */
function checkVerdicts({ played, better }, state) {
  const worths = worthOfMoves(state, HORIZON);
  expect(worths.get(better.move)).toBeGreaterThanOrEqual(worths.get(played.move));
  for (const { move, outcome, turns } of [played, better]) {
    if (worths.get(move) !== 0 || turnsLeftIn(state) <= HORIZON) {
      expect(outcome).toBe(outcomeOfWorth(worths.get(move)));
    } else {
      expect(turns ?? Infinity).toBeGreaterThan(HORIZON);
    }
  }
}

export async function checkedFlagsOf(game) {
  const { record, states } = game;
  const { flags, gifts } = await blockAnalyst.review({ ...record, view: 'memory' });
  for (const flag of flags) {
    const state = states[flag.index];
    expect(flag.played.move).toBe(record.moves[flag.index]);
    expect(flag.better.move).not.toBe(flag.played.move);
    checkFault(flag, state);
    checkLines(flag, state);
    if (flag.seat !== 'solo' && state.turns >= 9) {
      checkVerdicts(flag, state);
    }
    if (flag.buried) {
      checkBuried(flag, game);
      expect(OF_ONE_PEG.includes(flag.fault) && outlivesPeg(flag, state)).toBe(false);
    }
  }
  if (['capture', 'knockout'].includes(record.options.mode)) {
    expect(gifts.map(({ index }) => index)).toEqual(expect.arrayContaining(pegsGivenAway(game)));
  }
  return flags;
}
