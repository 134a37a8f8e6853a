// The ways into the rules.
import { GAME_IDS, type GameId } from '../../../rules/game.ts';
import { gameState, type ScreenMaker } from '../../state/activeGame.ts';
import { gameModule } from '../../state/gameModule.ts';
import { loadTextsApart } from '../../state/language.ts';
import { slugOf, topLayer } from '../../state/navigation.ts';
import type { Reader, RulesWriter } from '../../state/rulesText.ts';
import { Reading } from './reading.ts';
import { createRulesScreen } from './rulesScreen.tsx';

/** Ask it just before the rules are laid over the screen in view. */
function readerOf(game: GameId): Reader {
  const under = topLayer();
  const state = under && gameState(under.screen.game.getState());
  if (under?.dialog === 'play') {
    return { is: 'choosing' };
  }
  return state?.setup.game === game ? { is: 'playing', game: state } : { is: 'browsing' };
}

/** `rules` alone is the game in view, at its own passage. `show/` names a passage of either game. */
export async function rulesAt(address: string): Promise<ScreenMaker | null> {
  const [foldalatti, ludo] = await Promise.all([
    gameModule('foldalatti').loadRules(),
    gameModule('ludo').loadRules(),
    loadTextsApart('guide'),
  ]);
  const writers: Readonly<Record<GameId, RulesWriter>> = { foldalatti, ludo };
  const [kind, named, slug] = address.split('/');
  const isShown = kind === 'show';
  const hasPassage = (game: GameId): boolean =>
    writers[game]({ is: 'browsing' }).chapters.some(({ passages }) => passages.some(({ id }) => slugOf(id) === named));
  const asked = GAME_IDS.find((game) => (isShown ? hasPassage(game) : game === named));
  if (isShown && !asked) {
    return null;
  }
  return () => {
    const readers = { foldalatti: readerOf('foldalatti'), ludo: readerOf('ludo') };
    const game = asked ?? topLayer()?.screen.game.getState().gameUi.rules.id ?? GAME_IDS[0];
    const passage = asked && (isShown ? named : (slug ?? ''));
    return createRulesScreen(new Reading((id) => writers[id](readers[id]), game, passage));
  };
}
