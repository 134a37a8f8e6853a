import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '../sitting.ts';
import { Dialog, DialogBody } from './Dialog.tsx';
import type { DialogProps } from './Dialogs.tsx';

export default function PositionDialog({ sitting: { face, session } }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const lines = face.describe(t, useSession(session)).map((text, number) => ({ text, number }));
  return (
    <Dialog title={t('page.position')}>
      <DialogBody textOnly>
        <p>
          <strong>
            <face.Prompt session={session} />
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
