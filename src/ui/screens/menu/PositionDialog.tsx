import { type ReactElement, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { textWithout, watchText } from '../../kit/nodeText.ts';
import { type GameProps, useGameState } from '../../state/activeGame.ts';

const PROMPT = '.status .prompt';

function watchPrompt(changed: () => void): () => void {
  const prompt = document.querySelector(PROMPT);
  return prompt ? watchText(prompt, changed) : () => undefined;
}

/** Each screen has a prompt of its own. It is read, and not drawn again, as some light holes for as long as they are drawn. */
function readPrompt(): string {
  const prompt = document.querySelector(PROMPT);
  return prompt ? textWithout(prompt, '[aria-hidden], button') : '';
}

export default function PositionDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const prompt = useSyncExternalStore(watchPrompt, readPrompt);
  const lines = game.gameUi.describe(t, useGameState(game)).map((text, number) => ({ text, number }));
  return (
    <Dialog title={t('page.position')}>
      <DialogBody textOnly>
        <p>
          <strong>{prompt}</strong>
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
