import {
  Archive,
  BookOpen,
  Download,
  FolderOpen,
  GraduationCap,
  History,
  Keyboard,
  Link,
  ListOrdered,
  type LucideIcon,
  Play,
  Settings,
  Speech,
} from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameRecord } from '../../rules/record/record.ts';
import { openFile } from '../arrivals.ts';
import { replayThisGame } from '../games.ts';
import { downloadRecord, linkTo } from '../sharing.ts';
import { useSession } from '../sitting.ts';
import { Dialog, DialogBody } from './Dialog.tsx';
import type { DialogProps } from './Dialogs.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';
import { openDialog } from './openDialog.ts';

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

/** The link is shown as well as copied, as a page that is not served securely has no clipboard. */
function CopyLink({ record }: { readonly record: GameRecord }): ReactElement {
  const { t } = useTranslation();
  const [made, setMade] = useState<{ link: string; copied: boolean } | null>(null);
  const copy = async (): Promise<void> => {
    const link = await linkTo(record);
    try {
      await navigator.clipboard.writeText(link);
      setMade({ link, copied: true });
    } catch {
      setMade({ link, copied: false });
    }
  };
  return (
    <>
      <Item icon={Link} label={t('page.menu.copyLink')} onPress={copy} />
      <div aria-live="polite">
        {made && (
          <label className="field menu-link">
            {t(made.copied ? 'page.menu.copied' : 'page.menu.copyByHand')}
            <input type="text" readOnly value={made.link} onFocus={(event) => event.target.select()} />
          </label>
        )}
      </div>
    </>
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

export default function MenuDialog({ sitting: { session } }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const { record, undone, secret } = useSession(session);
  const { role } = session;
  const whole = role === 'replay' ? { ...record, moves: [...record.moves, ...undone] } : record;
  return (
    <Dialog title={t('page.menu.title')} size="narrow">
      <DialogBody>
        <LanguageChoice />
        <div className="menu-group">
          <Item icon={Play} label={t('page.menu.play')} onPress={() => openDialog('play')} />
          <Item icon={GraduationCap} label={t('page.learn')} onPress={() => openDialog('learn')} />
          <Item icon={BookOpen} label={t('page.rules')} onPress={() => openDialog('rules')} />
        </div>
        {(role === 'game' || role === 'replay') && (
          <div className="menu-group">
            {role === 'game' && !secret && (
              <Item icon={History} label={t('page.tool.replay')} onPress={replayThisGame} />
            )}
            {!secret && <Item icon={ListOrdered} label={t('page.moves.title')} onPress={() => openDialog('moves')} />}
            <CopyLink record={whole} />
            <Item icon={Download} label={t('page.menu.saveFile')} onPress={() => downloadRecord(whole)} />
          </div>
        )}
        <div className="menu-group">
          <Item icon={Archive} label={t('page.saves.title')} onPress={() => openDialog('saves')} />
          <OpenFile />
        </div>
        <div className="menu-group">
          <Item icon={Settings} label={t('page.settings.title')} onPress={() => openDialog('settings')} />
          <Item icon={Speech} label={t('page.position')} onPress={() => openDialog('position')} />
          <Item icon={Keyboard} label={t('page.keys.title')} onPress={() => openDialog('shortcuts')} />
        </div>
      </DialogBody>
    </Dialog>
  );
}
