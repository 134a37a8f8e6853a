import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Place } from '../../rules/foldalatti/holes.ts';
import type { Pattern, Shape } from '../../rules/foldalatti/patterns.ts';
import type { SeenPeg } from '../../rules/foldalatti/view.ts';
import { listPlaces, PLACES, usePlacesOnScreen } from './places.ts';

/** A peg's end, with the mark that is turned into it. */
export function PegMark({ peg }: { readonly peg: SeenPeg | 'any' }): ReactElement {
  return <span className="peg" data-peg={peg} aria-hidden />;
}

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

type PegAt = (place: Place) => Colour | undefined;

/** The picture that a Solitaire asks for underneath. It turns, and turns over, with the block on the table. */
export function PictureCard({ pegAt }: { readonly pegAt: PegAt }): ReactElement {
  const { t } = useTranslation();
  const places = usePlacesOnScreen();
  const placesOf = (colour: Colour): string =>
    listPlaces(
      t,
      PLACES.filter((place) => pegAt(place) === colour),
    ) || t('block.card.nowhere');
  return (
    <Grid
      label={t('block.card.picture', { red: placesOf('red'), black: placesOf('black') })}
      pegAt={pegAt}
      places={places}
    />
  );
}

export function ShapeDiagram({ shape, places }: { readonly shape: Shape } & Pick<GridProps, 'places'>): ReactElement {
  const { t } = useTranslation();
  return (
    <Grid
      places={places}
      label={t('block.card.shape', { places: listPlaces(t, shape) })}
      pegAt={(place) => (shape.includes(place) ? 'red' : undefined)}
    />
  );
}

export function PatternCard({ pattern }: { readonly pattern: Pattern }): ReactElement {
  const places = usePlacesOnScreen();
  const shapes = new Map(pattern.map((shape) => [shape.join(), shape]));
  return (
    <span className="shapes" data-many={shapes.size > 2 || undefined}>
      {[...shapes].map(([key, shape]) => (
        <ShapeDiagram key={key} shape={shape} places={places} />
      ))}
    </span>
  );
}
