import type { TFunction } from 'i18next';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  forgetOnlineGame,
  listOnlineGames,
  readOnlineGame,
  type Summary,
  summaryOf,
} from '../../../device/onlineSaves.ts';
import { ONLINE_SAVE } from '../../../device/saves.ts';
import { MOST_PEEKS, type Peek } from '../../../online/protocol.ts';
import { peekGames } from '../../../online/socket.ts';
import { ConfirmButton } from '../../kit/fields.tsx';
import { gameModule, readGamePart } from '../../state/gameModule.ts';
import { closeSave } from '../play/openGame.ts';
import { openGame } from './opening.ts';
import { ownSite } from './serverOffer.ts';
import { nameIn } from './useOnline.ts';

interface Row {
  readonly id: string;
  readonly key: string;
  readonly summary: Summary;
  readonly isGone: boolean;
  /** The game that follows this one, until it has been opened here. */
  readonly rematch: string | null;
}

/** Undefined while the server has not said. */
type Peeks = ReadonlyMap<string, Peek> | undefined;

function rowsOf(peeks: Peeks): Row[] {
  return listOnlineGames().flatMap(({ id, key, summary, kept }): Row[] => {
    const peek = peeks?.get(id);
    const now = peek ? summaryOf(peek, peek.company) : summary;
    // A finished game is among the local saves. Its rematch takes its place here, until that has been opened.
    const next = peek?.company.rematch?.game;
    const rematch = kept && next && !readOnlineGame(next) ? next : null;
    const isListed = now?.toMove === null ? now.mine.length > 0 && (!kept || rematch) : true;
    return now && isListed ? [{ id, key, summary: now, isGone: peek === null, rematch }] : [];
  });
}

function standingOf(t: TFunction, { summary, isGone, rematch }: Row): string {
  const { toMove, mine, hasFreeSeat } = summary;
  if (rematch) {
    return t('online.saves.rematch');
  }
  if (isGone || toMove === null || hasFreeSeat) {
    return t(`online.saves.${isGone ? 'gone' : toMove === null ? 'over' : 'lobby'}`);
  }
  return mine.includes(toMove)
    ? t('online.saves.yourTurn')
    : t('page.saves.toMove', { name: nameIn(t, summary, toMove) });
}

function OnlineRow({ row, onForget }: { readonly row: Row; onForget(): void }): ReactElement {
  const { t } = useTranslation();

  const { game, options, seats, moveCount, toMove, mine, hasFreeSeat } = row.summary;
  const { title, details } = readGamePart(game, 'summary').summary.caption(t, options);
  const players = Object.keys(seats).map((seat) => nameIn(t, row.summary, seat));
  const facts = [t(mine.length > 0 ? 'online.saves.online' : 'online.saves.watching'), ...details];
  const isMyTurn = toMove !== null && mine.includes(toMove) && !hasFreeSeat && !row.isGone;
  return (
    <li className="save">
      <span className="save-picture" aria-hidden>
        {gameModule(game).picture}
      </span>
      <div className="save-words">
        <h3>{`${title} · ${players.join(', ')}`}</h3>
        <p>
          <strong className="online-standing" data-mine={isMyTurn || row.rematch !== null || undefined}>
            {standingOf(t, row)}
          </strong>{' '}
          {toMove !== null && t('page.saves.unfinished', { count: moveCount })}
        </p>
        <small>{facts.join(' · ')}</small>
      </div>
      <div className="row">
        {!row.isGone && (
          <button
            type="button"
            className="button primary"
            onClick={() => openGame({ game: row.rematch ?? row.id }, row.key)}
          >
            {t(toMove === null && !row.rematch ? 'page.saves.show' : 'page.saves.continue')}
          </button>
        )}
        <ConfirmButton
          label={t('page.saves.delete')}
          question={t(mine.length > 0 ? 'online.saves.forgetForGood' : 'page.saves.deleteForGood')}
          onConfirm={onForget}
        />
      </div>
    </li>
  );
}

/** The online games in the list of saves: as this device last knew them, and then as the server has them. */
export default function OnlineSaves(): ReactElement {
  const [peeks, setPeeks] = useState<Peeks>();
  useEffect(() => {
    const games = listOnlineGames().slice(0, MOST_PEEKS);
    const visits = games.map(({ id, key }) => ({ game: id, key }));
    if (navigator.onLine) {
      void peekGames(ownSite(), visits).then((answer) => {
        if (answer.ok) {
          for (const { id } of games.filter(({ kept }, index) => kept && answer.games[index] === null)) {
            forgetOnlineGame(id);
          }
          setPeeks(new Map(games.map(({ id }, index) => [id, answer.games[index] ?? null])));
        }
      });
    }
  }, []);
  const forget = (id: string): void => {
    closeSave(ONLINE_SAVE + id);
    forgetOnlineGame(id);
    setPeeks(new Map(peeks));
  };
  return (
    <>
      {rowsOf(peeks).map((row) => (
        <OnlineRow key={row.id} row={row} onForget={() => forget(row.id)} />
      ))}
    </>
  );
}
