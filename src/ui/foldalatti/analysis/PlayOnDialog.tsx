import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { opponentOf } from '../../../rules/foldalatti/bores.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Choice } from '../../kit/fields.tsx';
import { startGame } from '../../screens/play/openGame.ts';
import { useGameState } from '../../state/activeGame.ts';
import { LEVEL_NUMBERS, levelName } from '../newGame.ts';
import type { Props } from './parts.tsx';

/** The person has the side that is to move. */
export function PlayOnDialog({ game }: Props): ReactElement {
  const { t } = useTranslation();
  const { setup, view: table } = useGameState(game);
  const [level, setLevel] = useState(0);
  const [view, setView] = useState<'open' | 'memory'>('open');
  const { mode, noRepeat } = setup.options;
  const toMove = table.standing?.toMove;
  const opponent = toMove && toMove !== 'solo' ? opponentOf(toMove) : null;
  const seats = level > 0 && opponent ? { seats: { [opponent]: { level } } } : {};
  const computers = LEVEL_NUMBERS.map((value) => ({ value, label: levelName(t, value, mode, noRepeat) }));
  return (
    <Dialog title={t('learn.editor.playTitle')} size="narrow">
      <DialogBody>
        {opponent && (
          <Choice
            legend={t('learn.editor.opponent')}
            options={[{ value: 0, label: t('page.chooser.person') }, ...computers]}
            value={level}
            onChange={setLevel}
          />
        )}
        <Choice
          legend={t('block.chooser.view')}
          options={(['open', 'memory'] as const).map((value) => ({ value, label: t(`block.chooser.${value}`) }))}
          value={view}
          onChange={setView}
        />
      </DialogBody>
      <div className="dialog-foot">
        <button
          type="button"
          className="button primary"
          onClick={() => startGame({ ...game.table.recordHere, view, ...seats })}
        >
          {t('page.chooser.start')}
        </button>
      </div>
    </Dialog>
  );
}
