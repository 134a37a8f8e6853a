import type { BlockOptions } from '../../../rules/foldalatti/options.ts';
import { placementsOf } from '../../../rules/foldalatti/patterns.ts';
import { byFace, faceOf, type Planes, sizeOf, topFace, underFace } from '../planes.ts';

/** The verdict of a look or a final count: above 0 if the looker wins, below 0 if the opponent does. */
export type Lead = (looker: Planes, opponent: Planes) => number;

function onBothFaces(planes: Planes): number {
  return sizeOf(topFace(planes)) + sizeOf(underFace(planes));
}

function withThreeOnEach(planes: Planes): number {
  return sizeOf(topFace(planes)) >= 3 && sizeOf(underFace(planes)) >= 3 ? onBothFaces(planes) : 0;
}

function byPattern({ mode, pattern }: BlockOptions): Lead {
  const placements = placementsOf(pattern).map(faceOf);
  const shown = byFace((face) => Number(placements.some((placement) => (face & placement) === placement)));
  const onTopToo = mode === 'patternBoth';
  const shows = (planes: Planes): boolean =>
    shown[underFace(planes)] === 1 && (!onTopToo || shown[topFace(planes)] === 1);
  return (looker, opponent) => {
    if (shows(looker)) {
      return 1;
    }
    return shows(opponent) ? -1 : 0;
  };
}

export function leadFor(options: BlockOptions): Lead {
  switch (options.mode) {
    case 'majority':
    case 'finalBelow':
      return (looker, opponent) => sizeOf(underFace(looker)) - sizeOf(underFace(opponent));
    case 'finalBoth':
      return (looker, opponent) => onBothFaces(looker) - onBothFaces(opponent);
    case 'topAndBottom':
      return (looker, opponent) => withThreeOnEach(looker) - withThreeOnEach(opponent);
    case 'patternBelow':
    case 'patternBoth':
      return byPattern(options);
    case 'capture':
    case 'knockout':
    case 'encircle':
    case 'solitaire':
      return () => 0;
  }
}
