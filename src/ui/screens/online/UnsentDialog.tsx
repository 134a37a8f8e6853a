import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { useNavigation } from '../../state/navigation.ts';
import { LeaveOrStay } from '../saves/UnsavedDialog.tsx';
import { unsentAmong } from './trouble.ts';
import { useOnline } from './useOnline.ts';

/** Asks before a game is left with something unsent. If that gets through meanwhile, the game is left after all. */
export function UnsentDialog({ connection }: { readonly connection: SocketConnection }): ReactElement {
  const { t } = useTranslation();
  const leaveAnyway = useNavigation((navigation) => navigation.leaveAnyway);
  const unsent = unsentAmong(useOnline(connection).unanswered);
  useEffect(() => (unsent ? undefined : leaveAnyway?.()), [unsent, leaveAnyway]);
  return (
    <Dialog title={t('online.unsent.title')}>
      <DialogBody>
        <p>{unsent && `${t(`online.unsent.${unsent}`)} ${t('online.unsent.leaving')}`}</p>
      </DialogBody>
      <LeaveOrStay />
    </Dialog>
  );
}
