import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { GAME_IDS } from '../../../rules/game.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Choice } from '../../kit/fields.tsx';
import { ActionButton } from '../../state/actions.tsx';
import type { GameProps } from '../../state/activeGame.ts';
import { gameModule, readGamePart } from '../../state/gameModule.ts';
import { FREE_PLAY, RESTART } from './actions.ts';
import { useChosenGame } from './PlayButtons.tsx';

export default function PlayDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const chosen = useChosenGame((state) => state.game);
  const { Chooser } = readGamePart(chosen, 'chooser');
  // A game for one can be started again, and that is the likelier wish.
  const shortcut = game.followUps.restart ? RESTART : { ...FREE_PLAY, isOffered: undefined };
  return (
    <Dialog
      title={t('page.play')}
      size="wide"
      buttons={<ActionButton action={shortcut} game={game} className="button" />}
    >
      <div className="games">
        <Choice
          legend={t('page.chooser.game')}
          quiet
          look="cards"
          options={GAME_IDS.map((id) => ({
            value: id,
            label: (
              <>
                {gameModule(id).picture}
                <span>
                  <strong>{t(`page.game.${id}.name`)}</strong>{' '}
                  <small className="about">{t(`page.game.${id}.about`)}</small>
                  <small className="kind">{t(`page.game.${id}.kind`)}</small>
                </span>
              </>
            ),
          }))}
          value={chosen}
          onChange={(id) => useChosenGame.setState({ game: id })}
        />
      </div>
      <Chooser />
    </Dialog>
  );
}
