import { BookOpen } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isUnattended } from '../../../online/protocol.ts';
import { makeToken } from '../../../online/tokens.ts';
import { LONGEST_NAME } from '../../../rules/record/record.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Fold } from '../../kit/fields.tsx';
import { type GameProps, useGameState } from '../../state/activeGame.ts';
import { gameModule, readGamePart } from '../../state/gameModule.ts';
import { goTo } from '../../state/lazyParts.ts';
import { closeDialog } from '../../state/navigation.ts';
import { TwoTapsSwitch } from '../play/TwoTapsSwitch.tsx';
import { InvitationCard } from './InvitationCard.tsx';
import { rememberedName, rememberName } from './NameField.tsx';
import { OnlineNotices } from './OnlineNotices.tsx';
import { tellOwnRequest } from './OnlinePrompt.tsx';
import { attempt } from './problems.ts';
import { SeatList } from './SeatList.tsx';
import { useTrouble } from './trouble.ts';
import { isAbandoned, nameOf, type OnlineProps, useOnline } from './useOnline.ts';

/** What a newcomer has been invited to. */
function GameIntro({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { setup, hidden, moveCount } = useGameState(game);
  const { details } = readGamePart(setup.game, 'summary').summary.caption(t, { ...setup.options });
  const facts = [
    ...details,
    hidden && t('online.hidden'),
    moveCount > 0 && t('page.saves.unfinished', { count: moveCount }),
  ];
  return (
    <div className="game-intro">
      {gameModule(setup.game).picture}
      <p>
        <strong>{game.gameUi.title(t, setup.options)}</strong> <span>{game.gameUi.goal(t, setup.options)}</span>{' '}
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </p>
      <button type="button" className="button" onClick={() => goTo('rules')}>
        <BookOpen aria-hidden />
        {t('page.rules')}
      </button>
    </div>
  );
}

/** The end of a private link: one press moves the seat here. */
function SeatOffer({ connection, ticket }: Pick<OnlineProps, 'connection'> & { ticket: string }): ReactElement | null {
  const { t } = useTranslation();
  const { roster, mine } = useOnline(connection);
  const seat = roster.seats.find((state) => state.seat === roster.offered);
  if (!seat) {
    return mine.length > 0 ? null : <p className="warning">{t('onlineProblem.usedTicket')}</p>;
  }
  const redeem = async (): Promise<void> => {
    if (await attempt(connection, { type: 'redeem', ticket })) {
      closeDialog();
    }
  };
  return (
    <>
      <p>{t('online.offered', { name: nameOf(t, roster, seat.seat) })}</p>
      <button type="button" className="button primary large" onClick={redeem}>
        {t('online.redeem')}
      </button>
    </>
  );
}

/**
 * Closes the dialog when what it was open for has happened: the last seat is taken, or the game has ended.
 * It stays for someone who is typing a name, and says whether it has.
 */
function useClosingWhenDone(isDone: boolean): boolean {
  const wasDone = useRef(isDone);
  const [hasStayed, setStayed] = useState(false);
  useEffect(() => {
    if (isDone && !wasDone.current) {
      document.activeElement?.matches('input.who') ? setStayed(true) : closeDialog();
    }
    wasDone.current = isDone;
  }, [isDone]);
  return isDone && hasStayed;
}

export function PlayersDialog({ game, connection }: OnlineProps): ReactElement {
  const { t } = useTranslation();
  const { roster, mine, free, toMove } = useOnline(connection);
  const trouble = useTrouble(connection);
  const ownRequest = tellOwnRequest(t, roster);
  const { game: id, ticket } = connection.visit;
  const isSeated = mine.length > 0;
  const [name, setName] = useState(rememberedName);
  const [moving, setMoving] = useState<{ seat: string; ticket: string } | null>(null);
  // A second person at this device types their name after sitting down.
  const [addsPerson, setAddsPerson] = useState(false);
  const isStillTyping = useClosingWhenDone(isSeated && free.length === 0 && !addsPerson);
  useClosingWhenDone(toMove === null || isAbandoned(roster));

  const sit = (seat: string): void => {
    if (!isSeated) {
      rememberName(name);
    }
    setAddsPerson(isSeated);
    void attempt(connection, { type: 'sit', seat, name: isSeated ? '' : name });
  };
  const moveAway = async (seat: string): Promise<void> => {
    const offer = { seat, ticket: makeToken() };
    setMoving((await attempt(connection, { type: 'offer', ...offer })) ? offer : null);
  };

  if (moving && mine.some(({ seat }) => seat === moving.seat)) {
    return (
      <Dialog title={t('online.moveAway')}>
        <DialogBody>
          <p>{t('online.link.privateAbout')}</p>
          <InvitationCard invitation={{ game: id, ticket: moving.ticket }} label={t('online.link.private')} />
        </DialogBody>
      </Dialog>
    );
  }

  const isInviting = free.length > 0 && (isSeated || roster.isInviter);
  const isInvited = free.length > 0 && !isInviting;
  const mayHaveLostSeat =
    !isSeated && toMove !== null && free.length === 0 && !roster.offered && roster.seats.some(isUnattended);
  const isLent = roster.seats.some(({ reclaimable }) => reclaimable);
  const mayWatch = isInvited || mayHaveLostSeat;
  const nameField = (
    <label className="field">
      {t('online.yourName')}
      <input
        type="text"
        autoComplete="nickname"
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && free.length === 1 && free[0] && sit(free[0].seat)}
      />
    </label>
  );
  const link = <InvitationCard invitation={{ game: id }} label={t('online.link.invitation')} />;
  return (
    <Dialog title={t(isInviting ? 'online.invite' : isInvited ? 'online.invited' : 'online.players')}>
      <DialogBody>
        {trouble && <p className="warning">{trouble}</p>}
        <OnlineNotices connection={connection} showsAll />
        {!isSeated && !isInviting && !mayHaveLostSeat && <GameIntro game={game} />}
        {ticket && <SeatOffer connection={connection} ticket={ticket} />}
        {isInviting && <p>{t('online.link.about')}</p>}
        {isInviting && link}
        {free.length > 0 && !isSeated && nameField}
        {mayHaveLostSeat && !ownRequest && <p>{t(isLent ? 'online.prompt.lent' : 'online.ask.about')}</p>}
        {ownRequest && (
          <p className="own-request" role="alert">
            {ownRequest}
          </p>
        )}
        <SeatList game={game} connection={connection} onSit={sit} onMoveAway={moveAway} />
        {toMove !== null && (isSeated || free.length > 0) && <TwoTapsSwitch game={game} />}
        {free.length === 0 && <Fold title={t('online.link.toWatch')}>{link}</Fold>}
        {roster.watchers > 0 && isSeated && <small>{t('online.watchers', { count: roster.watchers })}</small>}
      </DialogBody>
      {(mayWatch || ((addsPerson || isStillTyping) && free.length === 0)) && (
        <div className="dialog-foot">
          <button type="button" className={mayWatch ? 'button' : 'button primary'} onClick={closeDialog}>
            {t(mayWatch ? 'online.watch' : 'page.chooser.start')}
          </button>
        </div>
      )}
    </Dialog>
  );
}
