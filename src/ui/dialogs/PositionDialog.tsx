import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps } from '../games/gameUi.ts';
import { Dialog, DialogBody } from './Dialog.tsx';

export default function PositionDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const lines = game.gameUi.describe(t, useGameState(game)).map((text, number) => ({ text, number }));
  return (
    <Dialog title={t('page.position')}>
      <DialogBody textOnly>
        <p>
          <strong>
            <game.gameUi.Prompt game={game} />
          </strong>
        </p>
        <ul className="sentences">
          {lines.map(({ text, number }) => (
            <li key={number}>{text}</li>
          ))}
        </ul>
      </DialogBody>
    </Dialog>
  );
}
