import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameId } from '../../../rules/game.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { keyCaps } from '../../kit/keys.ts';
import { ActionButton, type KeyHelp } from '../../state/actions.tsx';
import type { GameProps } from '../../state/activeGame.ts';
import { gameModules, readGamePart } from '../../state/gameModule.ts';
import { PAGE_ACTIONS } from '../actions.ts';
import { ANALYSIS_ACTIONS } from '../analysis/actions.ts';
import { moreToolsOf } from './groups.ts';

function KeyList({ title, actions }: { readonly title: string; readonly actions: readonly KeyHelp[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <h4>{title}</h4>
      <dl className="shortcuts">
        {actions.map(
          ({ name, longName = name, keys }) =>
            keys && (
              <Fragment key={longName}>
                <dt>
                  {keyCaps(t, keys).map((cap) => (
                    <kbd key={cap}>{cap}</kbd>
                  ))}
                </dt>
                <dd>{t(longName)}</dd>
              </Fragment>
            ),
        )}
      </dl>
    </>
  );
}

function GameKeys({ id }: { readonly id: GameId }): ReactElement {
  const { t } = useTranslation();
  return <KeyList title={t(`page.game.${id}.name`)} actions={readGamePart(id, 'keys').actions} />;
}

/** The tools that have no room on the page, how the table is handled, and every action that has a key. Those of the game on the table come first. */
export default function HelpDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const onTable = game.gameUi.rules.id;
  return (
    <Dialog title={t('page.menu.help')}>
      <DialogBody>
        <div className="menu-group">
          {moreToolsOf(game, readGamePart(onTable, 'menu').menu).map((action) => (
            <ActionButton key={action.name} action={action} game={game} className="menu-item" />
          ))}
        </div>
        <h3>{t('page.byHand.title')}</h3>
        <ul className="sentences">
          {(['move', 'hurry', 'look', 'reset'] as const).map((topic) => (
            <li key={topic}>{t(`page.byHand.${topic}`)}</li>
          ))}
        </ul>
        <h3>{t('page.keys.title')}</h3>
        <GameKeys id={onTable} />
        <KeyList title={t('page.keys.everywhere')} actions={Object.values(PAGE_ACTIONS)} />
        <KeyList title={t('analysis.title')} actions={Object.values(ANALYSIS_ACTIONS)} />
        {gameModules().map(({ id }) => id !== onTable && <GameKeys key={id} id={id} />)}
      </DialogBody>
    </Dialog>
  );
}
