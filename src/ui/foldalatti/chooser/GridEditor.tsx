import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Colour } from '../../../rules/foldalatti/bores.ts';
import type { Place } from '../../../rules/foldalatti/holes.ts';
import { PegMark } from '../diagrams.tsx';
import { PLACES } from '../places.ts';

export interface GridEditorProps {
  readonly label: string;
  readonly pegAt: (place: Place) => Colour | undefined;
  /** What stands at a place, in words. */
  readonly wordAt: (place: Place) => string;
  readonly onPress: (place: Place) => void;
}

export function GridEditor({ label, pegAt, wordAt, onPress }: GridEditorProps): ReactElement {
  const { t } = useTranslation();
  return (
    <fieldset className="grid editor" aria-label={label}>
      {PLACES.map((place) => (
        <button
          key={place}
          type="button"
          aria-label={`${wordAt(place)}: ${t(`block.place.${place}`)}`}
          onClick={() => onPress(place)}
        >
          <PegMark peg={pegAt(place) ?? 'any'} />
        </button>
      ))}
    </fieldset>
  );
}
