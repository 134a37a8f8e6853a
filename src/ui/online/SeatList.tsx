import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action, SeatState } from '../../online/protocol.ts';
import type { SocketConnection } from '../../online/socketConnection.ts';
import { NameField } from './NameField.tsx';
import { presenceOf } from './Presence.tsx';
import { attempt } from './problems.ts';
import { nameIn, nameOf, useOnline } from './useOnline.ts';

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
  const { company, mine, free, toMove } = useOnline(connection);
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
        {company.isInviter && !company.started && button(t('online.free'), act('free'))}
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
  const { seats, started } = useOnline(props.connection).company;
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
