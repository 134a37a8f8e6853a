import { type Layout, withHands } from '../../src/puzzles/puzzle.ts';
import { HOLES } from '../../src/rules/foldalatti/holes.ts';
import { MODES, type Mode } from '../../src/rules/foldalatti/modes.ts';
import { pick } from '../ludo/playOut.ts';

type Random = () => number;

const LETTERS = ['r', 'b'];

function bore(depths: readonly number[], random: Random, letters: readonly string[] = LETTERS): string {
  return Array.from({ length: pick(depths, random) }, () => pick(letters, random)).join('') || '-';
}

function filled(depths: readonly number[], random: Random, letters: readonly string[] = LETTERS): string {
  return HOLES.map(() => bore(depths, random, letters)).join(' ');
}

/** A solved block, with a few bores filled afresh. */
function nearGoal(random: Random): Layout {
  const tops = HOLES.map(() => pick(LETTERS, random));
  const picture = HOLES.map(() => pick(['r', 'b', '.'], random)).join('');
  const goal = pick(['same', 'mirror', picture], random);
  const bores = tops.map((top, at) => {
    const mirrored = tops[at + 2 - 2 * (at % 3)];
    const wanted = { same: top, mirror: mirrored }[goal] ?? picture.charAt(at).replace('.', pick(LETTERS, random));
    return random() < 0.2 ? bore([1, 2, 3], random) : `${top}${pick(LETTERS, random)}${wanted}`;
  });
  return { holes: bores.join(' '), goal };
}

/** A random position late in a game, in which a win `within` so many turns is not out of the question. */
export function randomLayout(mode: Mode, within: number, random: Random): Layout {
  const { solo, encircles, finalCount, emptyHandLoses, captivesToWin } = MODES[mode];
  if (solo) {
    return nearGoal(random);
  }
  if (encircles) {
    return { holes: filled([0, 0, 0, 1, 1, 2], random), lost: [pick([3, 4, 5, 6], random), pick([4, 5, 6], random)] };
  }
  // One push spoils a row on top, so it takes many red pegs to force two rows at once.
  const holes = filled([1, 2, 2, 3, 3, 3], random, mode === 'patternBoth' ? ['r', 'r', 'b'] : LETTERS);
  if (finalCount) {
    return withHands(holes, [within, within - pick([0, 1], random)]);
  }
  if (emptyHandLoses) {
    return withHands(holes, [pick([1, 2, 3], random), pick([1, 2, 3], random)]);
  }
  return captivesToWin ? { holes, lost: [pick([2, 3, 4], random), pick([2, 3, 4], random)] } : { holes };
}
