import { HOUSE_RULE_LESSONS } from './houseRules.ts';
import { learnLudo } from './learnLudo.ts';

export const LUDO_LESSONS = { learnLudo, ...HOUSE_RULE_LESSONS };
