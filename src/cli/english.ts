import { createInstance } from 'i18next';
import type { Problem } from '../rules/record/problem.ts';
import { describeProblem } from '../words/describeProblem.ts';
import { problem as texts } from '../words/languages/en/problem.ts';

const i18n = createInstance();
const t = await i18n.init({
  lng: 'en',
  resources: { en: { translation: { problem: texts } } },
  interpolation: { escapeValue: false },
});

export function inEnglish(problem: Problem): string {
  return describeProblem(t, problem);
}
