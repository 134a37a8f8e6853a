import { Printer } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { HOUSE_RULES, isAmong } from '../../lessons/topics.ts';
import { GAME_IDS, type GameId } from '../../rules/game.ts';
import { Choice } from '../controls/Choice.tsx';
import { Dialog, DialogBody } from '../dialogs/Dialog.tsx';
import type { DialogProps } from '../dialogs/Dialogs.tsx';
import { useReturning } from '../learn/returning.ts';
import { BlockRules } from './BlockRules.tsx';
import { RulingTag } from './Passage.tsx';
import './rules.css';
import './print.css';

const LudoRules = lazy(() => import('./LudoRules.tsx'));

/** The game on the table, unless a "Show me" of the other one has just been left. */
function firstShown(onTable: GameId): GameId {
  const { from } = useReturning.getState();
  if (!from) {
    return onTable;
  }
  return isAmong(HOUSE_RULES, from) ? 'ludo' : 'foldalatti';
}

export default function RulesDialog({ sitting: { session } }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const { record } = session.match;
  const [game, setGame] = useState(() => firstShown(record.game));
  const Rules = game === 'ludo' ? LudoRules : BlockRules;
  const printButton = (
    <button type="button" className="button" onClick={() => window.print()}>
      <Printer aria-hidden />
      {t('guide.print')}
    </button>
  );
  return (
    <Dialog title={t('page.rules')} size="wide" actions={printButton}>
      <DialogBody textOnly>
        <div className="rules stack">
          <Choice
            legend={t('page.chooser.game')}
            quiet
            options={GAME_IDS.map((value) => ({ value, label: t(`page.game.${value}.name`) }))}
            value={game}
            onChange={setGame}
          />
          <p className="rules-game">{t(`page.game.${game}.name`)}</p>
          <p className="legend">
            <RulingTag /> {t('guide.legend')}
          </p>
          <Suspense>
            <Rules record={game === record.game ? record : null} />
          </Suspense>
        </div>
      </DialogBody>
    </Dialog>
  );
}
