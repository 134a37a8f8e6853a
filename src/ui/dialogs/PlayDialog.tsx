import { Hand } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { remembered } from '../../device/storage.ts';
import { GAME_IDS } from '../../rules/game.ts';
import { Choice } from '../controls/Choice.tsx';
import { BlockChooser } from '../foldalatti/chooser/BlockChooser.tsx';
import { goToFreePlay } from '../games.ts';
import { Dialog } from './Dialog.tsx';
import type { DialogProps } from './Dialogs.tsx';
import { GamePicture } from './GamePicture.tsx';
import { closeDialog } from './openDialog.ts';

const LudoChooser = lazy(() => import('../ludo/LudoChooser.tsx'));

const useChosenGame = remembered('chosenGame', v.object({ game: v.fallback(v.picklist(GAME_IDS), 'foldalatti') }));

export default function PlayDialog({ sitting: { session } }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const chosen = useChosenGame((state) => state.game);
  const freePlay = (
    <button type="button" className="button" onClick={session.role === 'free' ? closeDialog : goToFreePlay}>
      <Hand aria-hidden />
      {t('page.freePlay')}
    </button>
  );
  return (
    <Dialog title={t('page.play')} size="wide" actions={freePlay}>
      <div className="games">
        <Choice
          legend={t('page.chooser.game')}
          quiet
          look="cards"
          options={GAME_IDS.map((game) => ({
            value: game,
            label: (
              <>
                <GamePicture game={game} />
                <span>
                  <strong>{t(`page.game.${game}.name`)}</strong> <small>{t(`page.game.${game}.about`)}</small>
                </span>
              </>
            ),
          }))}
          value={chosen}
          onChange={(game) => useChosenGame.setState({ game })}
        />
      </div>
      <Suspense>{chosen === 'ludo' ? <LudoChooser /> : <BlockChooser />}</Suspense>
    </Dialog>
  );
}
