import type { BlockOptions } from '../../../rules/foldalatti/options.ts';
import { placementsOf } from '../../../rules/foldalatti/patterns.ts';
import { byFace, faceOf, middleFace, type Planes, sizeOf, topFace, underFace } from '../planes.ts';
import type { Score } from '../score.ts';
import type { Position } from './position.ts';

/** A guess at the mover's prospects, where the search stops short of the end. A peg that counts is worth about 100. */
export type Estimate = (position: Position) => Score;

function layers({ mine, theirs }: Position, top: number, middle: number, under: number): Score {
  return (
    top * (sizeOf(topFace(mine)) - sizeOf(topFace(theirs))) +
    middle * (sizeOf(middleFace(mine)) - sizeOf(middleFace(theirs))) +
    under * (sizeOf(underFace(mine)) - sizeOf(underFace(theirs)))
  );
}

function taken({ myLost, theirLost }: Position): Score {
  return 100 * (theirLost - myLost);
}

function towardThreeOnEach(planes: Planes): Score {
  return 40 * Math.min(sizeOf(topFace(planes)), 3) + 40 * Math.min(sizeOf(underFace(planes)), 3);
}

function towardPattern({ mode, pattern }: BlockOptions): Estimate {
  const placements = placementsOf(pattern).map(faceOf);
  const nearness = byFace((face) => {
    const shares = placements.map((placement) => (sizeOf(face & placement) / sizeOf(placement)) ** 3);
    return 40 * Math.max(...shares) + (160 * shares.reduce((sum, share) => sum + share)) / shares.length;
  });
  const topWeight = mode === 'patternBoth' ? 2 : 0;
  const promiseOf = (planes: Planes): Score => {
    const under = underFace(planes);
    const onePushAway = under | middleFace(planes);
    const top = topFace(planes);
    return (
      3 * (nearness[under] ?? 0) +
      2 * (nearness[onePushAway] ?? 0) +
      (nearness[onePushAway | top] ?? 0) +
      topWeight * (nearness[top] ?? 0)
    );
  };
  return ({ mine, theirs }) => promiseOf(mine) - promiseOf(theirs);
}

export function estimateFor(options: BlockOptions): Estimate {
  switch (options.mode) {
    case 'capture':
      return (position) => taken(position) + layers(position, 0, -10, -40);
    case 'knockout':
      return (position) => 100 * (position.myHand - position.theirHand) + layers(position, 10, 20, 45);
    case 'majority':
    case 'finalBelow':
      return (position) => layers(position, 20, 45, 100);
    case 'finalBoth':
      return (position) => layers(position, 70, 45, 100);
    case 'topAndBottom':
      return (position) =>
        layers(position, 30, 30, 50) + towardThreeOnEach(position.mine) - towardThreeOnEach(position.theirs);
    case 'patternBelow':
    case 'patternBoth':
      return towardPattern(options);
    case 'encircle':
    case 'solitaire':
      return taken;
  }
}
