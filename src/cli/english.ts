import { createInstance } from 'i18next';
import type { GameSetup } from '../referee/update.ts';
import type { Problem } from '../rules/record/problem.ts';
import { describeOnlineProblem, type OnlineProblem } from '../words/describeOnlineProblem.ts';
import { describeProblem, type Options } from '../words/describeProblem.ts';
import { onlineProblem } from '../words/languages/en/onlineProblem.ts';
import { problem as texts } from '../words/languages/en/problem.ts';

const i18n = createInstance();
const t = await i18n.init({
  lng: 'en',
  resources: { en: { translation: { problem: texts, onlineProblem } } },
  interpolation: { escapeValue: false },
});

export function inEnglish(problem: Problem, options?: Options): string {
  return describeProblem(t, problem, options);
}

export function onlineInEnglish(problem: OnlineProblem, setup?: GameSetup): string {
  return describeOnlineProblem(t, problem, setup);
}
