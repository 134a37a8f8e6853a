import { pick } from '../../scripts/ludo/playOut.ts';
import { movesLeftBy } from '../../src/lessons/foldalatti/rulesOfThumb.ts';
import { playMatch } from '../bench/blockPlayers.ts';
import { atLevel } from '../players/foldalatti/games.ts';

export const FAIR = 2;

/** It forgets nothing, follows only these rules, and picks by chance among the moves that they leave. */
const following = (rules) => (random) => () => ({
  watch() {},
  choose: (state) => pick(movesLeftBy(rules, state), random),
});

export const matchOf = (mode, rules, level, games) =>
  playMatch({ mode }, [following(rules), () => atLevel(level)], games);
