import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { type GameProps, useGameState } from '../../state/activeGame.ts';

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
