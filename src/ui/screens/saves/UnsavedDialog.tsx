import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { closeDialog, openDialog, tableScreen, useNavigation } from '../../state/navigation.ts';
import { downloadGame } from '../../state/sharing.ts';

export function LeaveOrStay(): ReactElement {
  const { t } = useTranslation();
  const leaveAnyway = useNavigation((navigation) => navigation.leaveAnyway);
  return (
    <div className="dialog-foot">
      <button type="button" className="button" onClick={leaveAnyway}>
        {t('page.unsaved.leave')}
      </button>
      <button type="button" className="button primary" onClick={closeDialog}>
        {t('page.unsaved.stay')}
      </button>
    </div>
  );
}

/** Asks before a game that could not be stored is closed. */
export default function UnsavedDialog(): ReactElement {
  const { t } = useTranslation();
  const game = tableScreen()?.game.getState();
  return (
    <Dialog title={t('page.unsaved.title')}>
      <DialogBody>
        <p>{t('page.unsaved.text')}</p>
        <div className="row">
          <button type="button" className="button" onClick={() => game && downloadGame(game)}>
            <Download aria-hidden />
            {t('page.menu.saveFile')}
          </button>
          <button type="button" className="button" onClick={() => openDialog('saves')}>
            {t('page.unsaved.makeRoom')}
          </button>
        </div>
      </DialogBody>
      <LeaveOrStay />
    </Dialog>
  );
}
