import { Hand } from 'lucide-react';
import { type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { remembered } from '../../device/storage.ts';
import { GAME_IDS } from '../../rules/game.ts';
import { Choice } from '../controls/Choice.tsx';
import { Pending } from '../frame/Loading.tsx';
import { CHOOSERS } from '../games/choosers.ts';
import { GamePicture } from '../games/GamePicture.tsx';
import { goToFreePlay } from '../games/openGame.ts';
import { Dialog } from './Dialog.tsx';

const useChosenGame = remembered('chosenGame', v.object({ game: v.fallback(v.picklist(GAME_IDS), GAME_IDS[0]) }));

export default function PlayDialog(): ReactElement {
  const { t } = useTranslation();
  const chosen = useChosenGame((state) => state.game);
  const Chooser = CHOOSERS[chosen];
  const freePlay = (
    <button type="button" className="button" onClick={goToFreePlay}>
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
                  <strong>{t(`page.game.${game}.name`)}</strong>{' '}
                  <small className="about">{t(`page.game.${game}.about`)}</small>
                  <small className="kind">{t(`page.game.${game}.kind`)}</small>
                </span>
              </>
            ),
          }))}
          value={chosen}
          onChange={(game) => useChosenGame.setState({ game })}
        />
      </div>
      <Suspense fallback={<Pending />}>
        <Chooser />
      </Suspense>
    </Dialog>
  );
}
