import { HOUSE_RULE_LESSONS } from './houseRules.ts';
import { learnLudo } from './learnLudo.ts';

export const LUDO_COURSE = { learnLudo };

export const LUDO_LESSONS = { ...LUDO_COURSE, ...HOUSE_RULE_LESSONS };
