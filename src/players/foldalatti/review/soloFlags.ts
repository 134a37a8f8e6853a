import { legalMoves } from '../../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import type { Outlook } from '../../analysis.ts';
import type { Steps } from '../../steps.ts';
import { after } from '../after.ts';
import { fewestMoves, solitaireHint } from '../solitaire.ts';
import type { BlockFlag } from './findings.ts';
import { type Contrast, contrastsOf, flagOf, type Turn } from './flags.ts';
import { playOut } from './lines.ts';

const MOST_FLAGS = 5;

const choose = (state: BlockState): string => solitaireHint(state).move;

function* explainWaste(record: GameRecord, turn: Turn, wasted: number): Steps<BlockFlag> {
  const { state, move } = turn;
  const turns = fewestMoves(state);
  const betters = legalMoves(state).filter((other) => fewestMoves(after(state, other)) < turns);
  const contrast: Contrast = contrastsOf(turn, betters)[0] ?? { better: choose(state) };
  const lines = yield* playOut(state, {
    played: { start: [move], choose },
    better: { start: [contrast.better], choose },
    longest: turns,
    hasFault: !!contrast.test,
  });
  return flagOf(record, turn, contrast, lines, {
    cost: 'wastedMoves',
    played: { move, outcome: 'win', turns: turns + wasted },
    better: { move: contrast.better, outcome: 'win', turns },
  });
}

/** The few moves of a Solitaire that most lengthened the way. */
export function* soloFlagsOf(
  record: GameRecord,
  turns: readonly Turn[],
  outlooks: readonly Outlook[],
): Steps<BlockFlag[]> {
  const wastedBy = ({ index }: Turn): number => {
    const [before, left] = [outlooks[index]?.turns, outlooks[index + 1]?.turns];
    return before === undefined || left === undefined ? 0 : left + 1 - before;
  };
  const worst = turns
    .filter((turn) => wastedBy(turn) > 0)
    .sort((one, other) => wastedBy(other) - wastedBy(one))
    .slice(0, MOST_FLAGS);
  const flags: BlockFlag[] = [];
  for (const turn of worst.sort((one, other) => one.index - other.index)) {
    flags.push(yield* explainWaste(record, turn, wastedBy(turn)));
  }
  return flags;
}
