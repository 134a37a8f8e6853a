import { Armchair, Bot, RefreshCw, Smile, UserPlus, Users } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { focusFirst } from '../../kit/focus.ts';
import { Tool } from '../../kit/Tool.tsx';
import { useGameState } from '../../state/activeGame.ts';
import { openDialog } from '../../state/navigation.ts';
import { attempt, loadNewestPage } from './problems.ts';
import { Reactions } from './reactions.tsx';
import { type OnlineProps, useOnline } from './useOnline.ts';

/** The game's own controls, given as children, unless something else has to be done before play can go on. */
function NextStep({ game, connection, children }: OnlineProps & { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { roster, channel, mine, free } = useOnline(connection);
  const { shown, holding } = useGameState(game);
  const handedOver = mine.find(({ holder }) => holder === 'standIn');
  const awaited = roster.seats.find(({ seat, replaceable }) => replaceable && seat === shown.toMove);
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
