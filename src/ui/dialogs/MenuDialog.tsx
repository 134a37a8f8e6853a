import {
  Archive,
  BookOpen,
  Download,
  FolderOpen,
  Globe,
  GraduationCap,
  History,
  Keyboard,
  ListOrdered,
  Maximize,
  Minimize,
  Play,
  RotateCcw,
  Settings,
  Speech,
} from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ShareLink } from '../controls/ShareLink.tsx';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps } from '../games/gameUi.ts';
import { MENU_PARTS } from '../games/menuParts.ts';
import { LanguageChoice } from '../language/LanguageChoice.tsx';
import { notify } from '../messages/notices.ts';
import { closeDialog, openDialog } from '../navigation/navigation.ts';
import { openFile } from '../sharing/openRecords.ts';
import { downloadGame, linkToGame } from '../sharing/sharing.ts';
import { Dialog, DialogBody } from './Dialog.tsx';
import { MenuItem } from './MenuItem.tsx';

function OpenFile(): ReactElement {
  const { t } = useTranslation();
  const picker = useRef<HTMLInputElement>(null);
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    await (file && openFile(file));
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = '';
  };
  return (
    <>
      <MenuItem icon={FolderOpen} label={t('page.menu.openFile')} onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" hidden onChange={(event) => open(event.target)} />
    </>
  );
}

/** An iPhone has no full screen for pages, and so gets no such item. */
function FullScreen(): ReactElement | null {
  const { t } = useTranslation();
  const isFull = Boolean(document.fullscreenElement);
  const toggle = (): void => {
    closeDialog();
    (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() =>
      notify({ kind: 'error', text: (t) => t('page.menu.fullScreenRefused') }),
    );
  };
  const label = t(isFull ? 'page.menu.leaveFullScreen' : 'page.menu.fullScreen');
  return document.fullscreenEnabled ? (
    <MenuItem icon={isFull ? Minimize : Maximize} label={label} onPress={toggle} />
  ) : null;
}

export default function MenuDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { may, setup, shown } = useGameState(game);
  const part = MENU_PARTS[setup.game];
  const { replay, rematch, restart } = game.actions;
  // Only a game that is played, and not a lesson or a replay, can have a rematch.
  const mayGoOnline =
    rematch && !game.connection.isRemote && may.share && setup.first !== null && shown.toMove !== null;
  return (
    <Dialog title={t('page.menu.title')} size="narrow">
      <DialogBody>
        <LanguageChoice />
        <div className="menu-group">
          <MenuItem icon={Play} label={t('page.menu.play')} onPress={() => openDialog('play')} />
          {restart && <MenuItem icon={RotateCcw} label={t('page.menu.restart')} onPress={() => restart()} />}
          <MenuItem icon={GraduationCap} label={t('page.learn')} onPress={() => openDialog('learn')} />
          <MenuItem icon={BookOpen} label={t('page.rules')} onPress={() => openDialog('rules')} />
        </div>
        {(may.replay || may.share) && (
          <div className="menu-group">
            {may.replay && replay && <MenuItem icon={History} label={t('page.tool.replay')} onPress={() => replay()} />}
            {may.replay && (
              <MenuItem icon={ListOrdered} label={t('page.moves.title')} onPress={() => openDialog('moves')} />
            )}
            {mayGoOnline && <MenuItem icon={Globe} label={t('online.goOnline')} onPress={() => openDialog('online')} />}
            {may.share && (
              <ShareLink link={() => linkToGame(game)} copyLabel={t('page.menu.copyLink')} className="menu-item" />
            )}
            {may.share && (
              <MenuItem icon={Download} label={t('page.menu.saveFile')} onPress={() => downloadGame(game)} />
            )}
          </div>
        )}
        {part && <part.Items game={game} />}
        <div className="menu-group">
          <MenuItem icon={Archive} label={t('page.saves.title')} onPress={() => openDialog('saves')} />
          <OpenFile />
        </div>
        <div className="menu-group">
          <FullScreen />
          <MenuItem icon={Settings} label={t('page.settings.title')} onPress={() => openDialog('settings')} />
          <MenuItem icon={Speech} label={t('page.position')} onPress={() => openDialog('position')} />
          <MenuItem icon={Keyboard} label={t('page.keys.title')} onPress={() => openDialog('shortcuts')} />
        </div>
      </DialogBody>
    </Dialog>
  );
}
