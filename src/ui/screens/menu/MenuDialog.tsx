import { Archive, CircleHelp, Languages, Settings, Share2 } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { ActionButton, type ButtonAction } from '../../state/actions.tsx';
import { type GameProps, useGameState } from '../../state/activeGame.ts';
import { readGamePart } from '../../state/gameModule.ts';
import { LANGUAGES, ownNameOf } from '../../state/language.ts';
import { openDialog } from '../../state/navigation.ts';
import { PAGE_ACTIONS } from '../actions.ts';
import { FREE_PLAY } from '../play/actions.ts';
import { moreToolsOf, sharingOf } from './groups.ts';
import './menu.css';

const ENTRIES = {
  share: { name: 'page.menu.sharing', icon: Share2, run: () => openDialog('share') },
  saves: { name: 'page.saves.title', icon: Archive, run: () => openDialog('saves') },
  settings: { name: 'page.settings.title', icon: Settings, run: () => openDialog('settings') },
  help: { name: 'page.menu.help', icon: CircleHelp, run: () => openDialog('help') },
} satisfies Record<string, ButtonAction>;

/** Whoever cannot read the page's language still finds the name of their own. */
function LanguageNames(): ReactElement {
  return (
    <>
      <Languages aria-hidden />
      {LANGUAGES.map((language, index) => (
        <Fragment key={language}>
          {index > 0 && ' · '}
          <span lang={language}>{ownNameOf(language)}</span>
        </Fragment>
      ))}
    </>
  );
}

export default function MenuDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { may, setup } = useGameState(game);
  const { menu } = readGamePart(setup.game, 'menu');
  const { share, saves, settings, help } = ENTRIES;
  const entry = (action: ButtonAction, note?: ReactNode): ReactElement => (
    <ActionButton action={action} game={game} className="menu-item" note={note} />
  );
  /** A group with one thing to offer goes straight there, and says so. */
  const group = (opener: ButtonAction, [first, second]: readonly ButtonAction[]): ReactElement | undefined =>
    second ? entry(opener) : first && entry({ ...opener, run: first.run }, t(first.name));
  const hasLink = may.share || Boolean(menu.linkToPosition?.(game));
  return (
    <Dialog title={t('page.menu.title')} size="narrow">
      <DialogBody>
        <div className="menu-group">
          {entry(PAGE_ACTIONS.play)}
          {entry(FREE_PLAY)}
          {entry(PAGE_ACTIONS.learn)}
          {entry(PAGE_ACTIONS.rules)}
        </div>
        <div className="menu-group">
          {entry(PAGE_ACTIONS.analyse)}
          {hasLink ? entry(share) : group(share, sharingOf(game))}
          {entry(saves)}
        </div>
        <div className="menu-group">
          {entry(settings, <LanguageNames />)}
          {entry(
            help,
            moreToolsOf(game, menu)
              .map(({ name }) => t(name))
              .join(' · '),
          )}
        </div>
      </DialogBody>
    </Dialog>
  );
}
