// The block as flat pictures, for the figures' stills and beside the live ones.
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Figure, lastView, recordBefore } from '../../../explainer/figure.ts';
import { isBareBlock } from '../../../lessons/lesson.ts';
import { BORE_DEPTH, topOf, undersideOf } from '../../../rules/foldalatti/bores.ts';
import { freePlay } from '../../../rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../../rules/foldalatti/game.ts';
import { type Hole, holeAt, type Place } from '../../../rules/foldalatti/holes.ts';
import { type HolesByFace, NO_HOLES } from '../../../rules/foldalatti/verdicts.ts';
import type { BlockView, SeenPeg } from '../../../rules/foldalatti/view.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import { barredHoles } from '../../../scene/foldalatti/marks.ts';
import { ONLY_HOLE } from '../../../scene/foldalatti/posture.ts';
import type { Still } from '../../screens/rules/parts.tsx';
import { describeHole } from '../describe.ts';
import { PegMark } from '../diagrams.tsx';
import { PLACES } from '../places.ts';

interface FacesProps {
  readonly view: BlockView;
  readonly lit?: HolesByFace;
  readonly places?: readonly Place[];
}

/** The top and the underside side by side, both as seen from above. */
export function Faces({ view, lit = NO_HOLES, places = PLACES }: FacesProps): ReactElement {
  const { t } = useTranslation();
  const holes = places.map((place) => holeAt(place, view.facing));
  return (
    <span className="two-faces" data-single={places.length === 1 || undefined} aria-hidden>
      {(['top', 'under'] as const).map((face) => (
        <span key={face}>
          <span className="grid">
            {holes.map((hole) => (
              <span
                key={hole}
                data-lit={[...lit[face], ...view.lit[face]].includes(hole) || undefined}
                data-barred={(face === 'top' && barredHoles(view).includes(hole)) || undefined}
              >
                <PegMark peg={(face === 'top' ? topOf : undersideOf)(view.bores[hole]) ?? 'any'} />
              </span>
            ))}
          </span>
          {t(`guide.face.${face}`)}
        </span>
      ))}
    </span>
  );
}

interface BoreDiagramProps {
  /** From the top down. A fourth has fallen out, and a null is a gap. */
  readonly pegs: readonly (SeenPeg | null)[];
  readonly isLoose?: boolean;
}

/** One bore, sawn open. */
export function BoreDiagram({ pegs, isLoose }: BoreDiagramProps): ReactElement {
  const half = isLoose ? 4.2 : 6.6;
  const placed = pegs.flatMap((colour, depth) => (colour ? [{ colour, depth }] : []));
  return (
    <svg className="bore-diagram" viewBox="0 0 48 68" aria-hidden="true">
      <rect x="2" y="2" width="44" height="46" rx="4" fill="var(--wood)" />
      <rect x="17" y="2" width="14" height="46" fill="var(--hole)" />
      {placed.map(({ colour, depth }) => (
        <g
          key={depth}
          transform={depth < BORE_DEPTH ? `translate(24 ${9.7 + depth * 15.3})` : 'translate(26 58) rotate(25)'}
        >
          <rect x={-half} y="-7.2" width={2 * half} height="14.4" rx="2" fill={`var(--${colour})`} />
          <circle r={colour === 'red' ? 2.8 : 0.8} fill="none" stroke="#f6c9b4" strokeWidth="1.2" />
        </g>
      ))}
    </svg>
  );
}

export function viewAfter(record: GameRecord): BlockView {
  return isBareBlock(record) ? lastView(freePlay, record) : lastView(foldalatti, record);
}

function describeHoles(t: TFunction, view: BlockView, holes: readonly Hole[], lit: HolesByFace): string {
  const litHoles = [lit, view.lit].flatMap(({ top, under }) => [...top, ...under]);
  return holes
    .map((hole) => describeHole(t, view, hole, { tipped: false, xray: true, lit: litHoles.includes(hole) }))
    .join('; ');
}

export function facesStill(t: TFunction, view: BlockView, caption: string, lit: HolesByFace = NO_HOLES): Still {
  const holes = PLACES.map((place) => holeAt(place, view.facing));
  return { diagram: <Faces view={view} lit={lit} />, label: describeHoles(t, view, holes, lit), caption };
}

export function boreStill(t: TFunction, view: BlockView, caption: string): Still {
  const pegs = [...view.bores[ONLY_HOLE], view.latestPush?.fallen?.colour ?? null];
  return { diagram: <BoreDiagram pegs={pegs} />, label: describeHoles(t, view, [ONLY_HOLE], NO_HOLES), caption };
}

/** The block as each beat leaves it. */
export function stillsOf(t: TFunction, figure: Figure, still: typeof facesStill = facesStill): Still[] {
  const lit = { ...NO_HOLES, ...figure.lit };
  return figure.beats.flatMap(({ say }, index) =>
    say ? [still(t, viewAfter(recordBefore(figure, index + 1)), t(say), lit)] : [],
  );
}
