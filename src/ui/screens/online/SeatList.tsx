import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readStored, writeStored } from '../../../device/storage.ts';
import type { Action, SeatState } from '../../../online/protocol.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { LONGEST_NAME } from '../../../rules/record/record.ts';
import { attempt } from './problems.ts';
import { nameIn, nameOf, useOnline } from './useOnline.ts';

const NAME_KEY = 'onlineName';
/** How long after the last key a name is sent, in milliseconds. */
const TYPING_PAUSE = 400;

/** The name that this device's player gave last time. */
export function rememberedName(): string {
  return readStored(NAME_KEY) ?? '';
}

export function rememberName(name: string): void {
  writeStored(NAME_KEY, name);
}

/** The name of one of this device's seats, which the others see change as it is typed. */
function NameField({ connection, seat }: { connection: SocketConnection; seat: SeatState }): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState(seat.name ?? '');
  const timer = useRef<number>(undefined);
  const unsent = useRef<() => void>(undefined);
  // The game may be left right after the field goes, so the last letters do not wait.
  useEffect(() => () => unsent.current?.(), []);
  const change = (typed: string): void => {
    setName(typed);
    if (connection.seats.length === 1) {
      rememberName(typed);
    }
    clearTimeout(timer.current);
    unsent.current = () => {
      clearTimeout(timer.current);
      unsent.current = undefined;
      void connection.act({ type: 'name', seat: seat.seat, name: typed });
    };
    timer.current = window.setTimeout(unsent.current, TYPING_PAUSE);
  };
  return (
    <input
      type="text"
      className="who"
      aria-label={t('page.chooser.nameOf', { colour: nameIn(t, { seats: {} }, seat.seat) })}
      placeholder={t('online.yourName')}
      autoComplete="nickname"
      maxLength={LONGEST_NAME}
      value={name}
      onChange={(event) => change(event.target.value)}
    />
  );
}

type PresenceName = 'you' | 'here' | 'away' | Exclude<SeatState['holder'], 'person'>;

function presenceOf({ holder, mine, here }: SeatState): PresenceName {
  if (holder !== 'person') {
    return holder;
  }
  return mine ? 'you' : here ? 'here' : 'away';
}

/** A small tag on a seat's card. A computer's card says what it is already. */
export function PresenceTag({ seat }: { readonly seat: SeatState }): ReactElement | null {
  const { t } = useTranslation();
  const presence = presenceOf(seat);
  return presence === 'computer' || presence === 'standIn' || presence === 'resigned' ? null : (
    <i className="presence" data-presence={presence}>
      {t(`online.presence.${presence}`)}
    </i>
  );
}

interface SeatListProps {
  readonly connection: SocketConnection;
  onSit(seat: string): void;
  onMoveAway(seat: string): void;
}

function ResignButton({ onResign }: { onResign(): void }): ReactElement {
  const { t } = useTranslation();
  const [isSure, setSure] = useState(false);
  return (
    <button
      type="button"
      className={isSure ? 'button danger' : 'button'}
      onClick={() => (isSure ? onResign() : setSure(true))}
      onBlur={() => setSure(false)}
    >
      {t(isSure ? 'online.resignForGood' : 'online.resign')}
    </button>
  );
}

function SeatButtons({ connection, seat: state, onSit, onMoveAway }: SeatListProps & { seat: SeatState }): ReactNode {
  const { t } = useTranslation();
  const { roster, mine, free, toMove } = useOnline(connection);
  const { seat, holder } = state;
  const act = (type: Extract<Action['type'], 'free' | 'resign' | 'handOver' | 'takeBack'>) => (): void =>
    void attempt(connection, { type, seat });
  const button = (label: string, onPress: () => void, look = 'button'): ReactElement => (
    <button type="button" className={look} aria-label={`${label}: ${nameIn(t, { seats: {} }, seat)}`} onClick={onPress}>
      {label}
    </button>
  );
  if (toMove === null || holder === 'computer' || holder === 'resigned') {
    return null;
  }
  if (holder === 'free') {
    const sit = (): void => onSit(seat);
    return mine.length > 0 ? button(t('online.sitToo'), sit) : button(t('online.sit'), sit, 'button primary');
  }
  if (!state.mine) {
    return (
      <>
        {roster.isInviter && !roster.started && button(t('online.free'), act('free'))}
        {state.replaceable && button(t('online.handOver'), act('handOver'))}
      </>
    );
  }
  if (free.length > 0) {
    return button(t('online.standUp'), act('free'));
  }
  return (
    <>
      {holder === 'standIn' && button(t('online.takeBack'), act('takeBack'), 'button primary')}
      {button(t('online.moveAway'), () => onMoveAway(seat))}
      <ResignButton onResign={act('resign')} />
    </>
  );
}

/** Every seat, with whatever this device may do about it. */
export function SeatList(props: SeatListProps): ReactElement {
  const { t } = useTranslation();
  const { seats, started } = useOnline(props.connection).roster;
  return (
    <ul className="online-seats">
      {seats.map((seat) => (
        <li key={seat.seat} data-seat={seat.seat}>
          {seat.mine && !started ? (
            <NameField connection={props.connection} seat={seat} />
          ) : (
            <span className="who">
              <strong>{nameOf(t, seat)}</strong>{' '}
              <small>
                {seat.name && `${nameIn(t, { seats: {} }, seat.seat)} · `}
                {t(`online.presence.${presenceOf(seat)}`)}
              </small>
            </span>
          )}
          <span className="row">
            <SeatButtons {...props} seat={seat} />
          </span>
        </li>
      ))}
    </ul>
  );
}
