import type { ReactElement } from 'react';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Place } from '../../rules/foldalatti/holes.ts';
import { PegMark } from './PegMark.tsx';
import { PLACES } from './places.ts';

export interface GridProps {
  /** What the picture says; without it, it is decoration. */
  readonly label?: string;
  readonly pegAt: (place: Place) => Colour | undefined;
  /** In reading order. Without it, either face is drawn as seen from above, the underside through the wood. */
  readonly places?: readonly Place[];
}

/** A face of the block. */
export function Grid({ label, pegAt, places = PLACES }: GridProps): ReactElement {
  return (
    <span className="grid" role="img" aria-label={label} aria-hidden={label ? undefined : true}>
      {places.map((place) => (
        <PegMark key={place} peg={pegAt(place) ?? 'any'} />
      ))}
    </span>
  );
}
