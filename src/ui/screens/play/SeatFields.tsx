import { lazy, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LONGEST_NAME } from '../../../rules/record/record.ts';
import type { SeatColour } from '../../../words/wording.ts';
import { ErrorBoundary } from '../../kit/loading.tsx';
import { reportUnloaded } from '../../state/lazyParts.ts';
import { type ChosenSeat, isFar } from '../online/entry.ts';

export interface SeatFieldsProps {
  readonly seat: SeatColour;
  readonly mark: ReactNode;
  /** Null leaves the seat empty. */
  readonly occupant: ChosenSeat | null;
  readonly mayBeEmpty?: boolean;
  /** The names of the computer's levels, weakest first. */
  readonly levels: readonly string[];
  readonly onChange: (occupant: ChosenSeat | null) => void;
}

const PERSON = 0;
const NOBODY = -1;
const FAR = -2;

/** Who sits in one seat, and under what name. */
export function SeatFields({ seat, mark, occupant, mayBeEmpty, levels, onChange }: SeatFieldsProps): ReactElement {
  const { t } = useTranslation();
  const colour = t(`page.seat.${seat}`);
  const choose = (choice: number): void =>
    onChange(
      choice === NOBODY
        ? null
        : { ...occupant, level: choice > PERSON ? choice : undefined, far: choice === FAR || undefined },
    );
  return (
    <div className="seat-fields">
      {mark}
      <input
        type="text"
        aria-label={t('page.chooser.nameOf', { colour })}
        placeholder={colour}
        maxLength={LONGEST_NAME}
        disabled={!occupant}
        value={occupant?.name ?? ''}
        onChange={(event) => onChange({ ...occupant, name: event.target.value })}
      />
      <select
        aria-label={t('page.chooser.playerOf', { colour })}
        value={occupant ? (occupant.level ?? (occupant.far ? FAR : PERSON)) : NOBODY}
        onChange={(event) => choose(Number(event.target.value))}
      >
        <option value={PERSON}>{t('page.chooser.person')}</option>
        <option value={FAR}>{t('online.far')}</option>
        {levels.map((level, index) => (
          <option key={level} value={index + 1}>
            {t('page.chooser.computer', { level })}
          </option>
        ))}
        {mayBeEmpty && <option value={NOBODY}>{t('page.chooser.nobody')}</option>}
      </select>
    </div>
  );
}

const FarAwayNote = lazy(() => import('../online/FarAwayNote.tsx'));

/** A line under a chooser's seats, while any of them is for someone far away. */
export function FarAway({ seats }: { readonly seats: readonly (ChosenSeat | null)[] }): ReactElement | null {
  return seats.some(isFar) ? (
    <ErrorBoundary onFailure={reportUnloaded}>
      <FarAwayNote />
    </ErrorBoundary>
  ) : null;
}
