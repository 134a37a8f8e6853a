import { drawLot } from '../../device/chance.ts';
import type { Lesson, Step } from '../../lessons/lesson.ts';
import { COLOURS } from '../../rules/foldalatti/bores.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { FORMAT, type GameRecord } from '../../rules/record/record.ts';
import { dealPicture, dealSetUp } from '../foldalatti/deal.ts';
import { blockFace, freeFace } from '../foldalatti/face.ts';
import { useHandling } from '../foldalatti/handling.ts';
import { startGame } from '../games.ts';
import { BlockTools } from './BlockTools.tsx';
import type { Stage } from './stage.ts';

function set({ xray = false, tipped = false }: Step): void {
  useHandling.setState({ xray, tipped, rodHeld: false });
}

function prepare({ lit, task }: Step, move: string | null): void {
  const push = parsePush(move ?? '');
  const pointed = push && task.type === 'watch' ? [push.hole] : [];
  useHandling.setState({
    // A look finds only what solid wood would show.
    ...(move === 'look' && { xray: false }),
    colour: push?.colour ?? 'inTurn',
    lit: { top: [...(lit?.top ?? []), ...pointed], under: lit?.under ?? [] },
  });
}

function play(options: Lesson['play']): void {
  const record: GameRecord = { format: FORMAT, game: 'foldalatti', options, view: 'memory', moves: [] };
  void (options.mode === 'solitaire'
    ? startGame({ ...record, options: { ...options, goal: dealPicture() } }, dealSetUp())
    : startGame({ ...record, first: drawLot(COLOURS), seats: { black: { level: 1 } } }));
}

/** Without a game's customs no look waits for "Go on": the step decides how long it stays up. */
export const blockStage: Stage = { face: { ...blockFace, customs: {} }, set, prepare, Tools: BlockTools, play };

export const bareBlockStage: Stage = { ...blockStage, face: freeFace };
