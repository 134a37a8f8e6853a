import { fetchedOnce, type GameModule } from '../state/gameModule.ts';

const YARDS = ['red', 'green', 'yellow', 'blue'].map((colour, index) => ({
  fill: `var(--${colour})`,
  turn: `rotate(${index * 90} 32 32)`,
}));

/** Ludo is no part of the first load: this names its parts, and imports none. */
export const ludoModule: GameModule = {
  id: 'ludo',
  picture: (
    <svg className="picture" viewBox="0 0 64 64" aria-hidden="true">
      <rect x="4" y="4" width="56" height="56" rx="5" fill="var(--wood)" stroke="#c2955b" strokeWidth="2" />
      {YARDS.map(({ fill, turn }) => (
        <g key={fill} transform={turn} fill={fill}>
          <rect x="8" y="8" width="17" height="17" rx="4" />
          <circle cx="16.5" cy="16.5" r="4" fill="#fbf6ec" />
          <path d="M10 30h16v-4l6 6-6 6v-4H10z" />
        </g>
      ))}
    </svg>
  ),
  parts: {
    chooser: fetchedOnce(() => import('./Chooser.tsx')),
    path: fetchedOnce(() => import('./Path.tsx')),
    summary: fetchedOnce(() => import('./summary.tsx')),
    keys: fetchedOnce(async () => ({ actions: Object.values((await import('./actions.ts')).LUDO_ACTIONS) })),
    menu: fetchedOnce(async () => ({ menu: { moreTools: [] } })),
  },
  loadUi: async () => (await import('./gameUi.tsx')).ludoUi,
  loadLessonUi: async () => (await import('./lessonUi.tsx')).ludoLessonUi,
  loadRules: async () => (await import('./rules/ludoRules.tsx')).ludoRules,
  loadAnalysisUi: async () => (await import('./analysisUi.tsx')).ludoAnalysisUi,
  analysisOf: async (game) => (await import('../screens/analysis/opening.ts')).analysisOfGame(game),
};
