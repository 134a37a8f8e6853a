import { Armchair, Bot, RefreshCw, UserPlus, Users } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Tool } from '../controls/Tool.tsx';
import { useGameState } from '../games/activeGame.ts';
import { openDialog } from '../navigation/navigation.ts';
import { loadNewestPage } from './newestPage.ts';
import { attempt } from './problems.ts';
import { ReactTool } from './reactions.tsx';
import { type OnlineProps, useOnline } from './useOnline.ts';

/** The game's own controls, given as children, unless something else has to be done before play can go on. */
function NextStep({ game, connection, children }: OnlineProps & { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { company, channel, mine, free } = useOnline(connection);
  const { shown, holding } = useGameState(game);
  const handedOver = mine.find(({ holder }) => holder === 'standIn');
  const awaited = company.seats.find(({ seat, replaceable }) => replaceable && seat === shown.toMove);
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
  if (free.length > 0) {
    const [icon, label] = mine.length > 0 ? [UserPlus, t('online.invite')] : [Armchair, t('online.takeSeat')];
    return <Tool icon={icon} label={label} primary onPress={() => openDialog('online')} />;
  }
  if (handedOver) {
    const takeBack = (): void => void attempt(connection, { type: 'takeBack', seat: handedOver.seat });
    return <Tool icon={Armchair} label={t('online.takeBack')} primary onPress={takeBack} />;
  }
  if (awaited) {
    const handOver = (): void => void attempt(connection, { type: 'handOver', seat: awaited.seat });
    return <Tool icon={Bot} label={t('online.handOver')} onPress={handOver} />;
  }
  return children;
}

export function OnlineControls(props: OnlineProps & { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const { mine, free, toMove } = useOnline(props.connection);
  return (
    <>
      {free.length === 0 && (toMove !== null || mine.length === 0) && (
        <Tool icon={Users} label={t('online.players')} onPress={() => openDialog('online')} />
      )}
      {mine.length > 0 && <ReactTool connection={props.connection} />}
      <NextStep {...props} />
    </>
  );
}
