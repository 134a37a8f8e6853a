import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isInPlay, type SeatActionType, type SeatState } from '../../../online/protocol.ts';
import { ConfirmButton } from '../../kit/fields.tsx';
import { useGameState } from '../../state/activeGame.ts';
import { NameField } from './NameField.tsx';
import { attempt } from './problems.ts';
import { warnOfResigning } from './resigning.ts';
import { tellNews } from './seatNews.ts';
import { nameIn, nameOf, type OnlineProps, useOnline } from './useOnline.ts';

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
  return presence === 'computer' || presence === 'standIn' ? null : (
    <i className="presence" data-presence={presence}>
      <span>{t(presence === 'resigned' ? 'online.result.resigned' : `online.presence.${presence}`)}</span>
    </i>
  );
}

interface SeatListProps extends OnlineProps {
  onSit(seat: string): void;
  onMoveAway(seat: string): void;
}

function SeatButtons({
  game,
  connection,
  seat: state,
  onSit,
  onMoveAway,
}: SeatListProps & { seat: SeatState }): ReactNode {
  const { t } = useTranslation();
  const { roster, mine, free, toMove } = useOnline(connection);
  const { setup } = useGameState(game);
  const { seat, holder } = state;
  const act = (type: SeatActionType | 'resign') => (): void => void attempt(connection, { type, seat });
  const button = (label: string, onPress: () => void, look = 'button'): ReactElement => (
    <button
      key={label}
      type="button"
      className={look}
      aria-label={`${label}: ${nameIn(t, { seats: {} }, seat)}`}
      onClick={onPress}
    >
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
  const takeBack = button(t('online.takeBack'), act('takeBack'), 'button primary');
  if (state.reclaimable) {
    return takeBack;
  }
  if (!state.mine) {
    const isAsked = roster.ownRequest?.state === 'waiting' && roster.ownRequest.seat === seat;
    // A newcomer to the lobby is hardly someone who is here already.
    const mayAsk = mine.length === 0 && !isAsked && roster.offered !== seat && !(state.here && free.length > 0);
    const mayNudge = state.waitedFor === 'idle' && !state.replaceable && mine.some(isInPlay);
    return (
      <>
        {mayAsk && button(t('online.ask.me'), act('ask'), state.here || free.length > 0 ? 'button' : 'button primary')}
        {roster.isInviter && !roster.started && button(t('online.free'), act('free'))}
        {mayNudge && button(t('online.nudge'), act('nudge'))}
        {state.replaceable && button(t('online.handOver'), act('handOver'))}
      </>
    );
  }
  if (state.borrowed) {
    return holder === 'standIn' && takeBack;
  }
  if (free.length > 0) {
    return button(t('online.standUp'), act('free'));
  }
  return (
    <>
      {holder === 'standIn' && takeBack}
      {button(t('online.moveAway'), () => onMoveAway(seat))}
      {!state.hasFinished && (
        <ConfirmButton
          label={t('online.resign')}
          question={t('online.resignForGood')}
          warning={warnOfResigning(t, setup, seat, roster)}
          onConfirm={act('resign')}
        />
      )}
    </>
  );
}

/** Every seat, with whatever this device may do about it. */
export function SeatList(props: SeatListProps): ReactElement {
  const { t } = useTranslation();
  const { roster } = useOnline(props.connection);
  return (
    <ul className="online-seats">
      {roster.seats.map((seat) => (
        <li key={seat.seat} data-seat={seat.seat}>
          {seat.mayName ? (
            <NameField connection={props.connection} seat={seat} />
          ) : (
            <span className="who">
              <strong>{nameOf(t, roster, seat.seat)}</strong>{' '}
              <small>
                {seat.name && `${nameIn(t, { seats: {} }, seat.seat)} · `}
                {t(`online.presence.${presenceOf(seat)}`)}
              </small>
            </span>
          )}
          <span className="row">
            <SeatButtons {...props} seat={seat} />
          </span>
          {seat.news?.what === 'freed' && <small className="seat-note">{tellNews(t, roster, seat)}</small>}
          {seat.mine && seat.borrowed && <small className="seat-note">{t('onlineProblem.borrowedSeat')}</small>}
        </li>
      ))}
    </ul>
  );
}
