import { COLOURS, topOf } from '../../rules/foldalatti/bores.ts';
import { foldalatti } from '../../rules/foldalatti/game.ts';
import { holeAt } from '../../rules/foldalatti/holes.ts';
import { MODE_NAMES } from '../../rules/foldalatti/modes.ts';
import { replay } from '../../rules/record/replay.ts';
import type { GameSummary } from '../state/gameModule.ts';
import { Grid } from './diagrams.tsx';

export const summary: GameSummary = {
  caption(t, options) {
    const mode = MODE_NAMES.find((name) => name === options.mode);
    return { title: t(mode ? `block.mode.${mode}.name` : 'page.game.foldalatti.name'), details: [] };
  },
  preview(record) {
    const replayed = replay(foldalatti, record);
    const view = replayed.ok ? foldalatti.view(replayed.value.state, 'memory') : null;
    if (!view?.standing) {
      return null;
    }
    const { ending, toMove, setUp } = view.standing;
    const winners = COLOURS.filter((colour) => colour === ending?.result);
    const unwon = ending?.result === 'draw' ? 'drawn' : 'solved';
    return {
      picture: <Grid pegAt={(place) => COLOURS.find((top) => top === topOf(view.bores[holeAt(place, view.facing)]))} />,
      moveCount: Math.max(0, record.moves.length - setUp),
      toMove: toMove === 'solo' ? null : toMove,
      result: ending ? (winners.length > 0 ? winners : unwon) : null,
    };
  },
};
