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
  type LucideIcon,
  Maximize,
  Minimize,
  Play,
  Settings,
  Speech,
} from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ShareLink } from '../controls/ShareLink.tsx';
import { useGameState } from '../games/activeGame.ts';
import type { GameProps } from '../games/gameUi.ts';
import { LanguageChoice } from '../language/LanguageChoice.tsx';
import { notify } from '../messages/notices.ts';
import { closeDialog, openDialog } from '../navigation/navigation.ts';
import { openFile } from '../sharing/openRecords.ts';
import { downloadGame, linkToGame } from '../sharing/sharing.ts';
import { Dialog, DialogBody } from './Dialog.tsx';

interface ItemProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onPress: () => void;
}

function Item({ icon: Icon, label, onPress }: ItemProps): ReactElement {
  return (
    <button type="button" className="menu-item" onClick={onPress}>
      <Icon aria-hidden />
      {label}
    </button>
  );
}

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
      <Item icon={FolderOpen} label={t('page.menu.openFile')} onPress={() => picker.current?.click()} />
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
    <Item icon={isFull ? Minimize : Maximize} label={label} onPress={toggle} />
  ) : null;
}

export default function MenuDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { may, setup, shown } = useGameState(game);
  const { replay, rematch } = game.actions;
  // Only a game that is played, and not a lesson or a replay, can have a rematch.
  const mayGoOnline = rematch && may.share && setup.first !== null && shown.toMove !== null;
  return (
    <Dialog title={t('page.menu.title')} size="narrow">
      <DialogBody>
        <LanguageChoice />
        <div className="menu-group">
          <Item icon={Play} label={t('page.menu.play')} onPress={() => openDialog('play')} />
          <Item icon={GraduationCap} label={t('page.learn')} onPress={() => openDialog('learn')} />
          <Item icon={BookOpen} label={t('page.rules')} onPress={() => openDialog('rules')} />
        </div>
        {(may.replay || may.share) && (
          <div className="menu-group">
            {may.replay && replay && <Item icon={History} label={t('page.tool.replay')} onPress={() => replay()} />}
            {may.replay && (
              <Item icon={ListOrdered} label={t('page.moves.title')} onPress={() => openDialog('moves')} />
            )}
            {mayGoOnline && <Item icon={Globe} label={t('online.goOnline')} onPress={() => openDialog('online')} />}
            {may.share && (
              <ShareLink link={() => linkToGame(game)} copyLabel={t('page.menu.copyLink')} className="menu-item" />
            )}
            {may.share && <Item icon={Download} label={t('page.menu.saveFile')} onPress={() => downloadGame(game)} />}
          </div>
        )}
        <div className="menu-group">
          <Item icon={Archive} label={t('page.saves.title')} onPress={() => openDialog('saves')} />
          <OpenFile />
        </div>
        <div className="menu-group">
          <FullScreen />
          <Item icon={Settings} label={t('page.settings.title')} onPress={() => openDialog('settings')} />
          <Item icon={Speech} label={t('page.position')} onPress={() => openDialog('position')} />
          <Item icon={Keyboard} label={t('page.keys.title')} onPress={() => openDialog('shortcuts')} />
        </div>
      </DialogBody>
    </Dialog>
  );
}
