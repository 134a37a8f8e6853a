import type { ReactElement } from 'react';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Place } from '../../rules/foldalatti/holes.ts';
import { PegMark } from './PegMark.tsx';
import { PLACES } from './places.ts';

export interface GridProps {
  /** What the picture says; without it, it is decoration. */
  readonly label?: string;
  readonly pegAt: (place: Place) => Colour | undefined;
}

/** A face of the block. The underside is drawn as seen from above, through the wood. */
export function Grid({ label, pegAt }: GridProps): ReactElement {
  return (
    <span className="grid" role="img" aria-label={label} aria-hidden={label ? undefined : true}>
      {PLACES.map((place) => (
        <PegMark key={place} peg={pegAt(place) ?? 'any'} />
      ))}
    </span>
  );
}
