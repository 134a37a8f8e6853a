import { FREE_LINK_PREFIX } from '../../rules/foldalatti/freeLink.ts';
import type { ScreenMaker } from '../state/activeGame.ts';
import { fetchedOnce, type GameModule } from '../state/gameModule.ts';
import { BLOCK_ACTIONS } from './actions.ts';
import type { BlockGame } from './blockState.ts';
import { createFreePlayScreen, openFreeLink } from './freePlay/freePlayScreen.tsx';
import { blockUi } from './gameUi.ts';

const TOPS = ['red', 'hole', 'black', 'hole', 'red', 'hole', 'black', 'hole', 'red'].map((fill, index) => ({
  fill: `var(--${fill})`,
  x: 5 + (index % 3) * 10,
  y: 5 + Math.floor(index / 3) * 10,
}));

function screenAt(address: string): Promise<ScreenMaker | null> | null {
  if (/^puzzle[/=]/.test(address)) {
    return import('./learn/puzzles.ts').then(({ puzzleAt }) => puzzleAt(address));
  }
  if (/^(class(\/|$)|(tasks|handin)(=|$))/.test(address)) {
    return import('./classroom/opening.tsx').then(({ classroomAt }) => classroomAt(address));
  }
  if (address === 'drills') {
    return import('./learn/drillScreen.tsx').then(({ createDrillScreen }) => createDrillScreen);
  }
  return address === 'analysis' || address === 'editor'
    ? import('./analysis/drafted.ts').then(({ screenForLatestDraft }) => screenForLatestDraft(address))
    : null;
}

/** The block is on the first screen, so its free play and its table are part of the first load. */
export const blockModule: GameModule = {
  id: 'foldalatti',
  picture: (
    <svg className="picture" viewBox="0 0 64 64" aria-hidden="true">
      <path d="M3 22 32 37v24L3 46z" fill="#dcb47c" />
      <path d="M61 22 32 37v24l29-15z" fill="#c2955b" />
      <g transform="matrix(.9667 .5 -.9667 .5 32 7)">
        <rect width="30" height="30" fill="var(--wood)" />
        {TOPS.map(({ fill, x, y }) => (
          <circle key={`${x} ${y}`} cx={x * 0.9 + 1.5} cy={y * 0.9 + 1.5} r="3.1" fill={fill} />
        ))}
      </g>
    </svg>
  ),
  parts: {
    chooser: fetchedOnce(() => import('./chooser/Chooser.tsx')),
    path: fetchedOnce(() => import('./learn/Path.tsx')),
    summary: fetchedOnce(() => import('./summary.tsx')),
    keys: fetchedOnce(async () => ({ actions: Object.values(BLOCK_ACTIONS) })),
    menu: fetchedOnce(() => import('./menu.ts')),
  },
  loadUi: async () => blockUi,
  loadLessonUi: async (record) => (await import('./learn/lessonUi.tsx')).lessonUiFor(record),
  loadRules: async () => (await import('./rules/blockRules.tsx')).blockRules,
  loadAnalysisUi: async () => (await import('./analysis/analysisUi.ts')).blockAnalysisUi,
  analysisOf: async (game: BlockGame) => (await import('./analysis/drafted.ts')).screenForTable(game),
  screenAt,
  openLink: (hash) => (hash.startsWith(FREE_LINK_PREFIX) ? Promise.resolve(openFreeLink(hash)) : null),
  createFreePlay: createFreePlayScreen,
  // Learn counts wins. That is a nicety, so a failure to load it is not told.
  noteResult: (record) =>
    void import('../../learning/progress.ts').then(
      ({ noteGame }) => noteGame(record),
      () => undefined,
    ),
};
