import { Printer } from 'lucide-react';
import { type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { GAME_IDS } from '../../rules/game.ts';
import { Choice } from '../controls/Choice.tsx';
import { Dialog, DialogBody } from '../dialogs/Dialog.tsx';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps } from '../games/gameUi.ts';
import { RULE_PAGES } from '../games/rulePages.ts';
import { RulingTag } from './Passage.tsx';
import { usePrinting } from './usePrinting.ts';
import './rules.css';
import './print.css';

export default function RulesDialog({ game: onTable }: GameProps): ReactElement {
  const { t } = useTranslation();
  const playing = useGameState(onTable);
  const [game, setGame] = useState(playing.setup.game);
  const { Rules } = RULE_PAGES[game];
  usePrinting();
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
            <Rules playing={game === playing.setup.game ? playing : null} />
          </Suspense>
        </div>
      </DialogBody>
    </Dialog>
  );
}
