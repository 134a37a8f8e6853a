import { drawLot } from '../../../device/chance.ts';
import type { Lesson, Step } from '../../../lessons/lesson.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { placeOf } from '../../../rules/foldalatti/holes.ts';
import { parsePush } from '../../../rules/foldalatti/legal.ts';
import { FORMAT, type GameRecord } from '../../../rules/record/record.ts';
import { moveCamera } from '../../../scene/table/cameraControl.ts';
import { startWithSeats } from '../../games/chosenSeats.ts';
import { startGame } from '../../games/openGame.ts';
import type { LessonUi } from '../../learn/lessonUi.ts';
import { until } from '../../learn/until.ts';
import { bareBlockUi, blockUi } from '../blockUi.ts';
import { dealPicture, dealSetUp } from '../deal.ts';
import { listPlaces } from '../places.ts';
import type { BlockUiStore, OnBlock } from '../uiState.ts';
import { LessonTools } from './LessonTools.tsx';

function prepareMove(ui: BlockUiStore, { lit, task }: Step, move: string | null): void {
  const push = parsePush(move ?? '');
  const pointed = push && task.type === 'watch' ? [push.hole] : [];
  ui.setState({
    // A look finds only what solid wood would show.
    ...(move === 'look' && task.type === 'watch' && { inside: 'solid' }),
    colour: push?.colour ?? 'inTurn',
    lit: { top: [...(lit?.top ?? []), ...pointed], under: lit?.under ?? [] },
  });
}

function play(options: Lesson['play']): void {
  const record: GameRecord = { format: FORMAT, game: 'foldalatti', options, view: 'memory', moves: [] };
  void (options.mode === 'solitaire'
    ? startGame({ ...record, options: { ...options, goal: dealPicture() } }, dealSetUp())
    : startWithSeats({ ...record, first: drawLot(COLOURS), seats: { black: { level: 1 } } }));
}

export const blockLessonUi: LessonUi<OnBlock, BlockUiStore> = {
  gameUi: blockUi,
  paced: true,
  takePose: moveCamera,
  beginStep: (ui, { cutaway = false, tipped }) =>
    ui.setState({ inside: cutaway ? 'cutaway' : 'solid', tipped: tipped ?? null, rodHeld: false, guided: true }),
  prepareMove,
  showInside: (ui) => ui.setState({ inside: 'cutaway' }),
  untilTipped: (ui, signal) => until(ui, ({ tipped }) => tipped === true, signal),
  describeLit: (t, { lit, task }, { facing }) =>
    listPlaces(t, task.type === 'watch' ? [] : (lit?.top ?? []).map((hole) => placeOf(hole, facing))),
  Tools: LessonTools,
  play,
};

export const bareBlockLessonUi: LessonUi<OnBlock, BlockUiStore> = {
  ...blockLessonUi,
  gameUi: bareBlockUi,
  paced: false,
};
