import { Box3, MathUtils, Vector3 } from 'three';
import { COLOURS, opponentOf } from '../../rules/foldalatti/bores.ts';
import type { Ending } from '../../rules/foldalatti/state.ts';
import type { Celebration } from '../table/celebration.ts';
import { during, type Script } from '../table/script.ts';
import { BLOCK } from './dimensions.ts';
import { slotOf } from './layout.ts';
import { inOrderOfTaking, type LoosePeg } from './loosePeg.ts';
import type { LoosePegs } from './loosePegs.ts';
import type { BlockPerformer } from './performer.ts';

/** The pegs wait for the camera, and then go one after another. The speeds are those seen on screen. */
const LEAP = { wait: 0.55, apart: 0.08, most: 7, up: 6.4, sideways: 0.45 } as const;
const ZOOM = { pile: 1.75, pattern: 1.25 } as const;

/** Whether the pegs that decided a game are in the block, rather than in a pile beside it. */
function isWonInBlock({ counted }: Ending): boolean {
  return counted.top.length + counted.under.length > 0;
}

/** The captives that won. Where none did, the winner's own pegs, from the hand if it has any. */
function celebrants(loose: LoosePegs, { result, reason }: Ending): LoosePeg[] {
  const winners = COLOURS.filter((colour) => colour === result || result === 'solved');
  return winners.flatMap((colour) => {
    const own = [loose.pile('hand', colour), loose.pile('out', colour)];
    const piles = reason === 'captives' ? [loose.pile('captive', opponentOf(colour))] : own;
    return inOrderOfTaking(piles.find((pile) => pile.length > 0) ?? []).slice(0, LEAP.most);
  });
}

function* leap(loose: LoosePegs, pegs: readonly LoosePeg[]): Script {
  yield* during(LEAP.wait);
  for (const peg of pegs) {
    const [x, z] = [MathUtils.randFloatSpread(2 * LEAP.sideways), MathUtils.randFloatSpread(2 * LEAP.sideways)];
    // A hand may have taken it meanwhile.
    if (peg.where.kind === 'piled' || peg.where.kind === 'lying') {
      loose.toss(peg, new Vector3(x, LEAP.up, z));
    }
    yield* during(LEAP.apart);
  }
}

function middleOf(points: Vector3[]): Vector3 {
  return new Box3().setFromPoints(points).getCenter(new Vector3());
}

/** The camera goes to the pattern or the pile that won, and the winner's pegs leap. A draw has no celebration. */
export function celebrationOf({ view, block, loose }: BlockPerformer): Celebration | null {
  const ending = view.standing?.ending;
  const pegs = ending ? celebrants(loose, ending) : [];
  if (!ending || ending.result === 'draw' || (pegs.length === 0 && !isWonInBlock(ending))) {
    return null;
  }
  const script = leap(loose, pegs);
  if (isWonInBlock(ending)) {
    const { top, under } = ending.counted;
    const mouths = (): Vector3[] => [
      ...top.map((hole) => block.inBore(hole, 0).position),
      ...under.map((hole) => block.inBore(hole, BLOCK.height).position),
    ];
    return { script, closeUp: () => ({ point: middleOf(mouths()), zoom: ZOOM.pattern }) };
  }
  const point = middleOf(pegs.map(({ fate, colour }, index) => slotOf(loose.layout, fate, colour, index).position));
  return { script, closeUp: () => ({ point: point.clone().setY(0.3), zoom: ZOOM.pile }) };
}
