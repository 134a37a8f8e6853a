import { FlaskConical, PencilRuler } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../../puzzles/draft.ts';
import { makeFreeHash } from '../../rules/foldalatti/freeLink.ts';
import { byHole, holeAt } from '../../rules/foldalatti/holes.ts';
import type { Start } from '../../rules/foldalatti/start.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import { ShareLink } from '../controls/ShareLink.tsx';
import { MenuItem } from '../dialogs/MenuItem.tsx';
import { useGameState } from '../games/activeGame.ts';
import { visitWhenLoaded } from '../learn/visitWhenLoaded.ts';
import { closeDialog, currentScreen } from '../navigation/navigation.ts';
import { addressWith } from '../sharing/sharing.ts';
import { openEditor } from './learn/openers.ts';
import type { BlockProps } from './uiState.ts';

/** The bores as they lie on the table, so that a copy of a turned block looks the same. */
function holesOf({ bores, facing }: BlockView): Start['holes'] {
  return byHole((place) => bores[holeAt(place, facing)].map((peg) => peg.charAt(0)).join(''));
}

function draftOf(view: BlockView): Partial<Draft> {
  const { standing, captive, out } = view;
  if (!standing) {
    return { holes: holesOf(view) };
  }
  const { mode, pegs, pattern, goal } = standing.options;
  return {
    holes: holesOf(view),
    mode,
    options: { pegs, pattern, goal },
    lost: { red: captive.red + out.red, black: captive.black + out.black },
    first: standing.toMove === 'black' ? 'black' : 'red',
  };
}

/** What the menu offers for a position that may be seen. */
export function PositionItems({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { view, hidden } = useGameState(game);
  const role = currentScreen()?.driver.role;
  const isFree = role === 'free' || role === 'tryOut';
  const tryOut = (): void => {
    closeDialog();
    visitWhenLoaded(async () => (await import('./freePlay/tryOutDriver.tsx')).createTryOutDriver(holesOf(view)));
  };
  const edit = (): void => {
    closeDialog();
    openEditor(draftOf(view));
  };
  return hidden ? null : (
    <div className="menu-group">
      {isFree ? (
        <ShareLink
          className="menu-item"
          copyLabel={t('learn.tryOut.copyLink')}
          link={async () => addressWith(makeFreeHash(holesOf(view)))}
        />
      ) : (
        <MenuItem icon={FlaskConical} label={t('learn.tryOut.title')} onPress={tryOut} />
      )}
      {role !== 'editor' && <MenuItem icon={PencilRuler} label={t('learn.editor.open')} onPress={edit} />}
    </div>
  );
}
