import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { ShareLink } from '../../kit/ShareLink.tsx';
import { ActionButton } from '../../state/actions.tsx';
import { type GameProps, useGameState } from '../../state/activeGame.ts';
import { readGamePart } from '../../state/gameModule.ts';
import { linkToGame } from '../../state/sharing.ts';
import { sharingOf } from './groups.ts';
import './menu.css';

export default function ShareDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { may, setup } = useGameState(game);
  const position = readGamePart(setup.game, 'menu').menu.linkToPosition?.(game);
  return (
    <Dialog title={t('page.menu.sharing')} size="narrow">
      <DialogBody>
        <div className="menu-group">
          {position && (
            <ShareLink link={async () => position} copyLabel={t('learn.freeLink.copy')} className="menu-item" />
          )}
          {may.share && (
            <ShareLink link={() => linkToGame(game)} copyLabel={t('page.menu.copyLink')} className="menu-item" />
          )}
          {sharingOf(game).map((action) => (
            <ActionButton key={action.name} action={action} game={game} className="menu-item" />
          ))}
        </div>
      </DialogBody>
    </Dialog>
  );
}
