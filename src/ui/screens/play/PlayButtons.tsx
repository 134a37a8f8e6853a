import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';
import { remembered } from '../../../device/storage.ts';
import { GAME_IDS, type GameId } from '../../../rules/gameId.ts';
import type { GameProps } from '../../state/activeGame.ts';
import { gameModule } from '../../state/gameModule.ts';
import { openDialog } from '../../state/navigation.ts';
import { ViewSlot } from '../frame/ViewSlot.tsx';

export const useChosenGame = remembered(
  'chosenGame',
  v.object({ game: v.fallback(v.picklist(GAME_IDS), GAME_IDS[0]) }),
);

function GamePicture({ id }: { readonly id: GameId }): ReactElement {
  return (
    <span className="game-picture">
      {gameModule(id).picture}
      <Play aria-hidden />
    </span>
  );
}

/**
 * Both games as pictures, for those who cannot read. Play has the one that was chosen last. The other gives its place
 * to Reset view while that is needed, as the header has room for no more.
 */
export function PlayButtons({ game, highlighted }: GameProps & { readonly highlighted: boolean }): ReactElement {
  const { t } = useTranslation();
  const chosen = useChosenGame((state) => state.game);
  const other = GAME_IDS.find((id) => id !== chosen) ?? chosen;
  const chooseOther = (): void => {
    useChosenGame.setState({ game: other });
    openDialog('play');
  };
  return (
    <span className="play-buttons">
      <ViewSlot game={game}>
        <button type="button" className="button stacked" onClick={chooseOther}>
          <GamePicture id={other} />
          {t(`page.game.${other}.short`)}
        </button>
      </ViewSlot>
      <button
        type="button"
        className="button stacked primary"
        data-highlighted={highlighted || undefined}
        onClick={() => openDialog('play')}
      >
        <GamePicture id={chosen} />
        {t('page.play')}
      </button>
    </span>
  );
}
