import type { TFunction } from 'i18next';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSetup } from '../../referee/update.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { replay } from '../../rules/record/replay.ts';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps, GameUi } from '../games/gameUi.ts';
import { closeDialog } from '../navigation/navigation.ts';
import { Dialog, DialogBody } from './Dialog.tsx';

/** A record may have 20,000 moves; the list grows by this many at a time. */
const BATCH = 200;

function tellMoves(t: TFunction, { rules, tell }: GameUi, setup: GameSetup, record: GameRecord): string[] {
  const replayed = replay(rules, record);
  return record.moves.flatMap((move, index) => {
    const before = replayed.ok ? replayed.value.states[index] : undefined;
    const played = before && rules.play(before, move);
    if (!played?.ok) {
      return [];
    }
    const { state, events } = played.value;
    const shown = { view: rules.view(state, 'open'), events, toMove: rules.toMove(state), moveCount: index + 1 };
    return tell(t, setup, shown).join(' ');
  });
}

export default function MovesDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const [listed, setListed] = useState(BATCH);
  const { setup, record } = useGameState(game);
  const told = record ? tellMoves(t, game.gameUi, setup, { ...record, moves: record.moves.slice(0, listed) }) : [];
  const moves = told.map((text, index) => ({ text, number: index + 1 }));
  const show = (number: number): void => {
    closeDialog();
    game.actions.showMove?.(number);
  };
  return (
    <Dialog title={t('page.moves.title')}>
      <DialogBody>
        {moves.length === 0 && <p>{t('page.moves.none')}</p>}
        <ol className="moves">
          {moves.map(({ number, text }) => (
            <li key={number}>
              <button type="button" className="menu-item" onClick={() => show(number)}>
                <small>{number}</small> {text}
              </button>
            </li>
          ))}
        </ol>
        {record && listed < record.moves.length && (
          <button type="button" className="button" onClick={() => setListed(listed + BATCH)}>
            {t('page.moves.more')}
          </button>
        )}
      </DialogBody>
    </Dialog>
  );
}
