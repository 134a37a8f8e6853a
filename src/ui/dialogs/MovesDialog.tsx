import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { goTo } from '../../match/match.ts';
import { replayThisGame } from '../games.ts';
import { useSitting } from '../sitting.ts';
import { Dialog, DialogBody } from './Dialog.tsx';
import type { DialogProps } from './Dialogs.tsx';
import { closeDialog } from './openDialog.ts';

/** A record may have 20,000 moves; the list grows by this many at a time. */
const BATCH = 200;

export default function MovesDialog({ sitting: { face, session } }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const [listed, setListed] = useState(BATCH);
  const inReplay = session.role === 'replay';
  const { game, record, states } = useMemo(
    () => (inReplay ? goTo(session.match, Number.POSITIVE_INFINITY) : session.match),
    [session, inReplay],
  );
  const moves = record.moves.slice(0, listed).flatMap((move, index) => {
    const before = states[index];
    const played = before && game.play(before, move);
    if (!played?.ok) {
      return [];
    }
    const { state, events } = played.value;
    const shown = { view: game.view(state, 'open'), events, toMove: game.toMove(state), moveCount: index + 1 };
    return { number: index + 1, text: face.tell(t, record, shown).join(' ') };
  });
  const show = (number: number): void => {
    if (!inReplay) {
      replayThisGame();
    }
    useSitting.getState().sitting?.session.goTo(number);
    closeDialog();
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
        {listed < record.moves.length && (
          <button type="button" className="button" onClick={() => setListed(listed + BATCH)}>
            {t('page.moves.more')}
          </button>
        )}
      </DialogBody>
    </Dialog>
  );
}
