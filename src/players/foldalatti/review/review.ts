import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { setUpOf } from '../../../rules/foldalatti/options.ts';
import { seatOf } from '../../../rules/foldalatti/play.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import type { Steps } from '../../steps.ts';
import { bestPlayWith } from '../bestPlay.ts';
import { exactly, nodesForEachOf, outlookOf, type Prover, soloOutlooksOf, worthOfMove, worthsOf } from '../outlooks.ts';
import { positionsOf } from '../replayed.ts';
import type { Oracle } from '../search/alphaBeta.ts';
import { isSolo } from '../solitaire.ts';
import { oracleFor } from '../tables/oracle.ts';
import { prepareTable } from '../tables/tableFor.ts';
import { valueOfPosition } from '../values.ts';
import { CLOSE_NODES, explainSlip } from './explainSlip.ts';
import type { BlockFlag, BlockReview } from './findings.ts';
import type { Turn } from './flags.ts';
import { type JudgedTurn, slipsIn } from './slips.ts';
import { soloFlagsOf } from './soloFlags.ts';
import { isGift } from './tactics.ts';

const MOST_CLOSE_LOOKS = 8;

type Findings = Pick<BlockReview, 'outlooks' | 'flags' | 'gifts'>;

/** Looks closer where a move led to a proven result, to follow that result back to where it arose. */
function proverFor(states: readonly BlockState[], oracle: Oracle | null): Prover {
  const nodes = nodesForEachOf(states);
  let closeLooks = MOST_CLOSE_LOOKS;
  return function* (state, played) {
    const value = valueOfPosition(state, nodes, oracle);
    if (value !== null || !played?.isExact || played.score === 0 || closeLooks === 0) {
      return exactly(value);
    }
    closeLooks -= 1;
    yield;
    return exactly(valueOfPosition(state, CLOSE_NODES, oracle));
  };
}

function* findingsForTwo(
  record: GameRecord,
  states: readonly BlockState[],
  turns: readonly Turn[],
  start: BlockState,
): Steps<Findings> {
  yield* prepareTable(start.options);
  const oracle = oracleFor(start.options);
  const worths = yield* worthsOf(states, proverFor(states, oracle));
  const judged = turns.map((turn, number): JudgedTurn => {
    const { index, state, move } = turn;
    const reply = turns[number + 1]?.move;
    const played = worthOfMove(state, states[index + 1] ?? state, worths[index + 1] ?? null);
    return { ...turn, before: worths[index] ?? null, played, reply, isGift: isGift(state, move, reply) };
  });
  const flags: (BlockFlag | null)[] = [];
  for (const slip of slipsIn(judged)) {
    flags.push(yield* explainSlip(record, slip, oracle));
    yield;
  }
  return {
    outlooks: states.map((state, index) => outlookOf(state, worths[index])),
    flags: flags.filter((flag) => flag !== null),
    gifts: judged.filter((turn) => turn.isGift).map(({ index, state }) => ({ index, seat: state.mover })),
  };
}

function* findingsForOne(record: GameRecord, states: readonly BlockState[], turns: readonly Turn[]): Steps<Findings> {
  const outlooks = yield* soloOutlooksOf(states);
  return { outlooks, flags: yield* soloFlagsOf(record, turns, outlooks), gifts: [] };
}

export function* reviewOf(record: GameRecord): Steps<BlockReview | null> {
  const states = positionsOf(record);
  const [start] = states;
  if (!start) {
    return null;
  }
  const setUp = Math.min(setUpOf(start.options), record.moves.length);
  const turns = record.moves.flatMap((move, index): Turn[] => {
    const state = states[index];
    return state?.phase === 'turn' && index >= setUp ? [{ index, state, move }] : [];
  });
  return {
    game: 'foldalatti',
    first: seatOf(start),
    bestPlay: bestPlayWith(start.options),
    resigned: COLOURS.find((colour) => colour === record.resigned) ?? null,
    setUp,
    ...(yield* isSolo(start) ? findingsForOne(record, states, turns) : findingsForTwo(record, states, turns, start)),
  };
}
