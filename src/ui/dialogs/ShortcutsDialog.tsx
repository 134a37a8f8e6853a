import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { GAME_IDS } from '../../rules/game.ts';
import type { GameProps } from '../games/gameUi.ts';
import { KEY_LISTS, type KeyRow } from '../games/keyLists.ts';
import { Dialog, DialogBody } from './Dialog.tsx';

const EVERYWHERE: readonly KeyRow[] = [
  ['hint', 'H'],
  ['undo', 'U', 'Ctrl Z'],
  ['redo', 'Ctrl Y'],
  ['orbit', 'Shift ← ↑ → ↓'],
  ['zoom', '+', '−'],
  ['resetView', '0'],
  ['position', 'P'],
  ['mute', 'M'],
  ['list', '?'],
];

function KeyList({ title, rows }: { readonly title: string; readonly rows: readonly KeyRow[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <h3>{title}</h3>
      <dl className="shortcuts">
        {rows.map(([does, ...keys]) => (
          <Fragment key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(`page.keys.${does}`)}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

/** The keys of the game on the table come first. */
export default function ShortcutsDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { id } = game.gameUi.rules;
  return (
    <Dialog title={t('page.keys.title')}>
      <DialogBody textOnly>
        <KeyList title={t(`page.game.${id}.name`)} rows={KEY_LISTS[id]} />
        <KeyList title={t('page.keys.everywhere')} rows={EVERYWHERE} />
        {GAME_IDS.filter((other) => other !== id).map((other) => (
          <KeyList key={other} title={t(`page.game.${other}.name`)} rows={KEY_LISTS[other]} />
        ))}
      </DialogBody>
    </Dialog>
  );
}
