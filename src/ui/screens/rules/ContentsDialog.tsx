import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { GAME_IDS } from '../../../rules/game.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Choice } from '../../kit/fields.tsx';
import { PrintButton } from '../../kit/paper.tsx';
import { closeDialog } from '../../state/navigation.ts';
import type { ReadingProps } from './reading.ts';

/** Every passage of either game. */
export function ContentsDialog({ reading }: ReadingProps): ReactElement {
  const { t } = useTranslation();
  const current = useStore(reading.store);
  const [game, setGame] = useState(current.game);
  return (
    <Dialog title={t('guide.contents')} size="wide" buttons={game === current.game && <PrintButton />}>
      <DialogBody>
        <Choice
          legend={t('page.chooser.game')}
          quiet
          options={GAME_IDS.map((value) => ({ value, label: t(`page.game.${value}.name`) }))}
          value={game}
          onChange={setGame}
        />
        {reading.textOf(game).chapters.map(({ title, passages }) => (
          <fieldset key={title} className="contents">
            <legend>{t(title)}</legend>
            {passages.map((passage) => (
              <button
                key={passage.id}
                type="button"
                className="button"
                aria-current={passage === current.passage || undefined}
                onClick={() => {
                  closeDialog();
                  reading.jumpTo(passage, game);
                }}
              >
                {passage.title(t)}
              </button>
            ))}
          </fieldset>
        ))}
      </DialogBody>
    </Dialog>
  );
}
