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
import { type Action, isInPlay, MOST_PEEKS, type Peek, type Roster } from '../../../online/protocol.ts';
import { actOnce, peekGames } from '../../../online/socket.ts';
import { MOST_MOVES } from '../../../rules/record/record.ts';
import { describeOnlineProblem } from '../../../words/describeOnlineProblem.ts';
import { ConfirmButton } from '../../kit/fields.tsx';
import { whileLoading } from '../../kit/loading.tsx';
import { notify } from '../../kit/notices.tsx';
import { gameModule, readGamePart } from '../../state/gameModule.ts';
import { closeSave } from '../play/openGame.ts';
import { openGame } from './opening.ts';
import { warnOfResigning } from './resigning.ts';
import { ownSite } from './serverOffer.ts';
import { nameIn } from './useOnline.ts';

interface Row {
  readonly id: string;
  readonly key: string;
  readonly summary: Summary;
  readonly isGone: boolean;
  readonly isRestored: boolean;
  /** Null while the server has not said. */
  readonly roster: Roster | null;
  /** The game that follows this one, until it has been opened here. */
  readonly rematch: string | null;
}

/** Undefined while the server has not said. */
type Peeks = ReadonlyMap<string, Peek> | undefined;

function rowsOf(peeks: Peeks): Row[] {
  return listOnlineGames().flatMap(({ id, key, summary, kept, restored }): Row[] => {
    const peek = peeks?.get(id);
    const now = peek ? summaryOf(peek, peek.company) : summary;
    // A finished game is among the local saves. Its rematch takes its place here, until that has been opened.
    const next = peek?.company.rematch?.game;
    const rematch = kept && next && !readOnlineGame(next) ? next : null;
    const isListed = now?.toMove === null ? now.mine.length > 0 && (!kept || rematch) : true;
    return now && isListed
      ? [
          {
            id,
            key,
            summary: now,
            isGone: peek === null,
            isRestored: Boolean(restored),
            roster: peek?.company ?? null,
            rematch,
          },
        ]
      : [];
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

/** What giving up this device's seats takes, so that nobody waits for them. A borrowed seat is not its to give up. */
function stepsToLeave({ seats }: Roster): Action[] {
  const isLobby = seats.some(({ holder }) => holder === 'free');
  return seats
    .filter((seat) => seat.mine && isInPlay(seat) && !seat.borrowed && !seat.hasFinished)
    .map(({ seat }) => (isLobby ? { type: 'free', seat } : { type: 'resign', seat, leaves: true }));
}

function isHeld({ summary, isGone }: Row): boolean {
  return summary.mine.length > 0 && summary.toMove !== null && !isGone;
}

/** Says whether the seats are given up, or there was nothing to give up. If not, the user may `forget` the game anyway. */
async function giveUpSeats({ id, key }: Row, forget: () => void): Promise<boolean> {
  const answer = await whileLoading(actOnce(ownSite(), { game: id, key, have: MOST_MOVES }, stepsToLeave));
  // `late` is a game that has ended meanwhile.
  if (answer.ok || answer.why === 'late' || answer.why === 'noGame') {
    return true;
  }
  notify({
    kind: 'error',
    text: (t) => `${t('online.saves.notResigned')} ${describeOnlineProblem(t, answer)}`,
    action: { label: (t) => t('online.saves.forgetAnyway'), run: forget },
  });
  return false;
}

function OnlineRow({ row, onForget }: { readonly row: Row; onForget(): void }): ReactElement {
  const { t } = useTranslation();

  const { game, options, seats, moveCount, toMove, mine, hasFreeSeat } = row.summary;
  const { title, details } = readGamePart(game, 'summary').summary.caption(t, options);
  const players = Object.keys(seats).map((seat) => nameIn(t, row.summary, seat));
  const role = mine.length > 0 ? 'online' : row.isRestored ? 'restored' : 'watching';
  const facts = [t(`online.saves.${role}`), ...details];
  const resigns = row.roster ? stepsToLeave(row.roster).length > 0 : true;
  const warning = isHeld(row) && resigns && !hasFreeSeat && warnOfResigning(t, row.summary, mine[0] ?? '', row.roster);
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
            onClick={() => openGame({ game: row.rematch ?? row.id }, { key: row.key, isRematch: row.rematch !== null })}
          >
            {t(toMove === null && !row.rematch ? 'page.saves.show' : 'page.saves.continue')}
          </button>
        )}
        <ConfirmButton
          label={t('page.saves.delete')}
          question={t(isHeld(row) ? 'online.saves.forgetForGood' : 'page.saves.deleteForGood')}
          warning={warning ? `${t('online.saves.resigns')} ${warning}` : undefined}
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
    notify(null);
    setPeeks(new Map(peeks));
  };
  const remove = async (row: Row): Promise<void> => {
    // Taken off the table first, which would keep a copy of the game that this ends.
    closeSave(ONLINE_SAVE + row.id);
    if (!isHeld(row) || (await giveUpSeats(row, () => forget(row.id)))) {
      forget(row.id);
    }
  };
  return (
    <>
      {rowsOf(peeks).map((row) => (
        <OnlineRow key={row.id} row={row} onForget={() => remove(row)} />
      ))}
    </>
  );
}
