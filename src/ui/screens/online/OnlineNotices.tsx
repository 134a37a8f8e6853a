import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { canStore } from '../../../device/storage.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { NoticeCard } from '../../kit/notices.tsx';
import { attempt } from './problems.ts';
import { nameOf, useOnline } from './useOnline.ts';

interface NoticesProps {
  readonly connection: SocketConnection;
  /** The dialog of the players has room for every request, and the table only for the newest. */
  readonly showsAll?: boolean;
}

/** What this device has to answer, and the warning that it cannot keep its seat. */
export function OnlineNotices({ connection, showsAll }: NoticesProps): ReactElement {
  const { t } = useTranslation();
  const { roster, mine, toMove, channel } = useOnline(connection);
  const [isStoring] = useState(canStore);
  const isRunning = toMove !== null && channel.is !== 'ended';
  const nudged = mine.find(({ waitedFor }) => waitedFor === 'nudged');
  const answer = (request: number, yes: boolean) => (): void =>
    void attempt(connection, { type: 'answer', request, yes });
  const stillThinking = (): void => void (nudged && attempt(connection, { type: 'thinking', seat: nudged.seat }));
  return (
    <>
      {isRunning && nudged && (
        <NoticeCard isError stays action={{ label: t('online.stillThinking'), run: stillThinking }}>
          {t('online.nudged')}
        </NoticeCard>
      )}
      {isRunning &&
        roster.requests.slice(0, showsAll ? undefined : 1).map(({ number, seat }) => (
          <div key={number} className="notice seat-request">
            <p>
              {t(mine.some((own) => own.seat === seat) ? 'online.ask.ownSeat' : 'online.ask.otherSeat', {
                name: nameOf(t, roster, seat),
              })}{' '}
              <strong>{t('online.ask.number', { number })}</strong>
            </p>
            <span className="row">
              <button type="button" className="button" onClick={answer(number, false)}>
                {t('online.ask.no')}
              </button>
              <button type="button" className="button primary" onClick={answer(number, true)}>
                {t('online.ask.yes')}
              </button>
            </span>
          </div>
        ))}
      {isRunning && !isStoring && mine.length > 0 && (
        <NoticeCard isError stays>
          {t('online.unstored')}
        </NoticeCard>
      )}
    </>
  );
}
