import { Ban, Bot, Globe, Smile } from 'lucide-react';
import { lazy, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LONGEST_NAME } from '../../../rules/record/record.ts';
import type { SeatColour } from '../../../words/wording.ts';
import { Choice } from '../../kit/fields.tsx';
import { ErrorBoundary } from '../../kit/loading.tsx';
import { Stars } from '../../kit/Stars.tsx';
import { reportUnloaded } from '../../state/lazyParts.ts';
import { type ChosenSeat, isFar } from '../online/entry.ts';
import './seats.css';

export interface SeatRow {
  readonly seat: SeatColour;
  readonly mark: ReactNode;
  /** Of an empty seat, whoever had it last. */
  readonly occupant: ChosenSeat;
  readonly isEmpty?: boolean;
  onChange(occupant: ChosenSeat): void;
  /** Without it the seat must be taken. */
  onEmpty?(): void;
}

/** The names of the computer's levels, weakest first. */
type Levels = readonly string[];

const PLAYERS = {
  person: { Icon: Smile, name: 'page.chooser.person' },
  computer: { Icon: Bot, name: 'page.chooser.computer' },
  far: { Icon: Globe, name: 'online.far' },
  nobody: { Icon: Ban, name: 'page.chooser.nobody' },
} as const;
type Player = keyof typeof PLAYERS;

function playerOf({ occupant, isEmpty }: SeatRow): Player {
  if (isEmpty) {
    return 'nobody';
  }
  return occupant.level ? 'computer' : isFar(occupant) ? 'far' : 'person';
}

/** Who sits in one seat, under what name, and how strong a computer is. */
function SeatFields({ row, levels }: { readonly row: SeatRow; readonly levels: Levels }): ReactElement {
  const { t } = useTranslation();
  const { seat, mark, occupant, onChange, onEmpty } = row;
  const colour = t(`page.seat.${seat}`);
  const player = playerOf(row);
  const nameField = player === 'computer' ? 'computerName' : 'name';
  // The pictures have no words, so the empty field says which is chosen.
  const unnamed = {
    person: colour,
    computer: t('page.chooser.computer'),
    far: t('online.farShort'),
    nobody: t('page.chooser.nobody'),
  };
  const choose = (chosen: Player): void =>
    chosen === 'nobody'
      ? onEmpty?.()
      : onChange({
          ...occupant,
          level: chosen === 'computer' ? (occupant.level ?? 1) : undefined,
          far: chosen === 'far' || undefined,
        });
  return (
    <div className="seat-fields" data-player={player}>
      {mark}
      <Choice<Player>
        legend={t('page.chooser.playerOf', { colour })}
        quiet
        options={(['person', 'computer', 'far', ...(onEmpty ? (['nobody'] as const) : [])] as const).map((value) => {
          const { Icon, name } = PLAYERS[value];
          return { value, name: t(name), label: <Icon aria-hidden /> };
        })}
        value={player}
        onChange={choose}
      />
      <input
        type="text"
        aria-label={t('page.chooser.nameOf', { colour })}
        placeholder={unnamed[player]}
        maxLength={LONGEST_NAME}
        disabled={player === 'nobody'}
        value={player === 'nobody' ? '' : (occupant[nameField] ?? '')}
        onChange={(event) => onChange({ ...occupant, [nameField]: event.target.value })}
      />
      {player === 'computer' && (
        <Choice
          legend={t('page.chooser.strengthOf', { colour })}
          quiet
          options={levels.map((name, index) => ({
            value: index + 1,
            label: (
              <span className="strength">
                <Stars count={index + 1} />
                {name}
              </span>
            ),
          }))}
          value={occupant.level}
          onChange={(level) => onChange({ ...occupant, level })}
        />
      )}
    </div>
  );
}

const FarAwayNote = lazy(() => import('../online/FarAwayNote.tsx'));

interface SeatsProps {
  readonly rows: readonly SeatRow[];
  readonly levels: Levels;
  /** A game for one has no seats to choose. They stay in place, or all that is under them would jump. */
  readonly disabled?: boolean;
}

/** The seats of either game, chosen by pictures. */
export function Seats({ rows, levels, disabled }: SeatsProps): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <fieldset className="seats" aria-label={t('page.chooser.players')} disabled={disabled}>
        {rows.map((row) => (
          <SeatFields key={row.seat} row={row} levels={levels} />
        ))}
      </fieldset>
      {!disabled && rows.some((row) => playerOf(row) === 'far') && (
        <ErrorBoundary onFailure={reportUnloaded}>
          <FarAwayNote />
        </ErrorBoundary>
      )}
    </>
  );
}
