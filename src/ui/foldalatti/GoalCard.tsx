import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Place } from '../../rules/foldalatti/holes.ts';
import type { Pattern } from '../../rules/foldalatti/patterns.ts';
import { Grid } from './Grid.tsx';
import { listPlaces, PLACES, usePlacesOnScreen } from './places.ts';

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

export function PatternCard({ pattern }: { readonly pattern: Pattern }): ReactElement {
  const { t } = useTranslation();
  const places = usePlacesOnScreen();
  const shapes = new Map(pattern.map((shape) => [shape.join(), shape]));
  return (
    <span className="shapes">
      {[...shapes].map(([key, shape]) => (
        <Grid
          key={key}
          places={places}
          label={t('block.card.shape', { places: listPlaces(t, shape) })}
          pegAt={(place) => (shape.includes(place) ? 'red' : undefined)}
        />
      ))}
    </span>
  );
}
