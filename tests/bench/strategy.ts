import { RULES_OF_THUMB } from '../../src/lessons/foldalatti/rulesOfThumb.ts';
import { FAIR, matchOf } from '../lessons/follower.ts';

const GAMES = 1000;
/** Sharp had no part in the choice of the rules, so it shows how far they lean on Fair's habits. */
const SHARP = 3;
const GAMES_WITH_SHARP = 200;

function rowOf(mode, rules) {
  const { score, winsAsSecond, wins, turns } = matchOf(mode, rules, FAIR, GAMES);
  return {
    'v Fair': score,
    'won as starter': (200 * (wins - winsAsSecond)) / GAMES,
    'won as second': (200 * winsAsSecond) / GAMES,
    'turns a game': Math.round(turns),
    'v Sharp': matchOf(mode, rules, SHARP, GAMES_WITH_SHARP).score,
  };
}

export async function run(): Promise<void> {
  console.log(`Rules of thumb: score in % over ${GAMES} games with Fair and ${GAMES_WITH_SHARP} with Sharp`);
  console.log('(starter swapped; target: 66.7 against Fair with all the rules)');
  for (const [mode, rules] of Object.entries(RULES_OF_THUMB)) {
    const sets = [
      [rules.join(', '), rules],
      ...rules.map((rule) => [`without ${rule}`, rules.filter((other) => other !== rule)]),
      ['no rules', []],
    ];
    console.log(mode);
    console.table(Object.fromEntries(sets.map(([name, some]) => [name, rowOf(mode, some)])));
  }
}
