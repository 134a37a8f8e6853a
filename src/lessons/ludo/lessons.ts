import { HOUSE_RULE_LESSONS } from './houseRules.ts';
import { learnLudo, learnLudo40 } from './learnLudo.ts';

export const LUDO_COURSE = { learnLudo, learnLudo40 };

export const LUDO_LESSONS = { ...LUDO_COURSE, ...HOUSE_RULE_LESSONS };
