import { Armchair, BellRing, Bot, FastForward, Hand, RefreshCw, Smile, UserPlus, Users, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { isInPlay, isUnattended, type SeatState } from '../../../online/protocol.ts';
import { focusFirst } from '../../kit/focus.ts';
import { Tool } from '../../kit/Tool.tsx';
import { useGameState } from '../../state/activeGame.ts';
import { openDialog, topLayer, useNavigation } from '../../state/navigation.ts';
import { skipToLatest, useMissedMoves } from './playback.ts';
import { attempt, loadNewestPage } from './problems.ts';
import { Reactions } from './reactions.tsx';
import { nameOf, type OnlineProps, seatOnOffer, useOnline } from './useOnline.ts';

/** It has the same ways to a seat as the toolbar, which leaves them to it. */
function useInPlayersDialog(): boolean {
  return useNavigation((navigation) => topLayer(navigation)?.dialog === 'online');
}

/** For a seat that everybody has waited for: first a nudge, and then a computer. */
function WaitingTool({ connection, seat }: Pick<OnlineProps, 'connection'> & { seat: SeatState }): ReactElement {
  const { t } = useTranslation();
  const act = (type: 'nudge' | 'handOver') => (): void => void attempt(connection, { type, seat: seat.seat });
  return seat.waitedFor === 'idle' && !seat.replaceable ? (
    <Tool key="nudge" icon={BellRing} label={t('online.nudge')} primary onPress={act('nudge')} />
  ) : (
    <Tool
      key="handOver"
      icon={Bot}
      label={t('online.handOver')}
      barred={!seat.replaceable && t('online.handOverSoon')}
      onPress={act('handOver')}
    />
  );
}

/** The way to a seat that this device has had, or has a private link for. */
function useSeatTool({ connection }: OnlineProps): ReactElement | null {
  const { t } = useTranslation();
  const { roster } = useOnline(connection);
  const { ticket } = connection.visit;
  const lost = roster.seats.find((seat) => seat.reclaimable || (seat.mine && seat.holder === 'standIn'));
  if (ticket && seatOnOffer(roster)) {
    const redeem = (): void => void attempt(connection, { type: 'redeem', ticket });
    return <Tool icon={Armchair} label={t('online.redeem')} primary onPress={redeem} />;
  }
  const takeBack = (): void => void (lost && attempt(connection, { type: 'takeBack', seat: lost.seat }));
  return lost ? <Tool icon={Armchair} label={t('online.takeBack')} primary onPress={takeBack} /> : null;
}

/** The game's own controls, given as children, unless something else has to be done before play can go on. */
function NextStep({ children, ...props }: OnlineProps & { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { game, connection } = props;
  const { roster, channel, mine, free } = useOnline(connection);
  const { shown, holding, hidden } = useGameState(game);
  const seatTool = useSeatTool(props);
  const maySkip = useMissedMoves(props) > 0 && !hidden;
  const awaited = roster.seats.find(({ seat, mine }) => seat === shown.toMove && !mine);
  const isWaiting = mine.some(isInPlay) && awaited && (awaited.replaceable || awaited.waitedFor !== null);
  const inDialog = useInPlayersDialog();
  if (shown.toMove === null || holding) {
    return children;
  }
  if (channel.is === 'ended') {
    const update = (): void => loadNewestPage({ game: connection.visit.game });
    return (
      channel.refusal.why === 'oldClient' && (
        <Tool icon={RefreshCw} label={t('page.notice.update')} primary onPress={update} />
      )
    );
  }
  if ((seatTool && !inDialog) || maySkip) {
    return (
      <>
        {maySkip && <Tool icon={FastForward} label={t('online.skip')} onPress={() => skipToLatest(props)} />}
        {!inDialog && seatTool}
      </>
    );
  }
  if (free.length > 0) {
    const [icon, label] = mine.length > 0 ? [UserPlus, t('online.invite')] : [Armchair, t('online.takeSeat')];
    return <Tool icon={icon} label={label} primary onPress={() => openDialog('online')} />;
  }
  return isWaiting && !inDialog ? <WaitingTool connection={connection} seat={awaited} /> : children;
}

/** A watcher's way to their own seat. It stands where a player has React. */
function AskTool({ connection }: OnlineProps): ReactNode {
  const { t } = useTranslation();
  const { roster, toMove } = useOnline(connection);
  const inDialog = useInPlayersDialog();
  const [seat, ...others] = roster.seats.filter(isUnattended);
  const request = roster.ownRequest;
  if (inDialog || toMove === null || roster.offered || roster.seats.some(({ reclaimable }) => reclaimable)) {
    return null;
  }
  if (request?.state === 'waiting') {
    const withdraw = (): void => void attempt(connection, { type: 'answer', request: request.number, yes: false });
    return <Tool icon={X} label={t('online.ask.withdraw')} onPress={withdraw} />;
  }
  const only = others.length === 0 ? seat?.seat : undefined;
  return (
    seat && (
      <Tool
        icon={Hand}
        label={t('online.ask.me')}
        note={only && nameOf(t, roster, only)}
        onPress={() => (only ? attempt(connection, { type: 'ask', seat: only }) : openDialog('online'))}
      />
    )
  );
}

export function OnlineControls(props: OnlineProps & { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const { mine, free, channel } = useOnline(props.connection);
  const [isReacting, setReacting] = useState(false);
  const stopReacting = (): void => {
    flushSync(() => setReacting(false));
    focusFirst('.react-tool button');
  };
  return (
    <>
      {/* They keep their room meanwhile, so that the table does not move. */}
      <span className="online-tools" data-waiting={isReacting || undefined}>
        {free.length === 0 && <Tool icon={Users} label={t('online.players')} onPress={() => openDialog('online')} />}
        {mine.length === 0 && <AskTool {...props} />}
        {mine.length > 0 && (
          <span className="react-tool">
            <Tool
              icon={Smile}
              label={t('online.react')}
              barred={channel.is === 'connecting' && t('online.prompt.reconnecting')}
              onPress={() => setReacting(true)}
            />
          </span>
        )}
        <NextStep {...props} />
      </span>
      {isReacting && <Reactions connection={props.connection} onClose={stopReacting} />}
    </>
  );
}
