import type { ReactElement } from 'react';
import { drawLot } from '../../device/chance.ts';
import type { Lesson, Step } from '../../lessons/lesson.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { readLudoOptions } from '../../rules/ludo/options.ts';
import { FORMAT } from '../../rules/record/record.ts';
import type { SessionProps } from '../face.ts';
import { startGame } from '../games.ts';
import { TurnTools } from '../ludo/Controls.tsx';
import { Dice } from '../ludo/Dice.tsx';
import { ludoFace } from '../ludo/face.tsx';
import { lightBoard } from '../ludo/lights.ts';
import { reportProblem } from '../notices.ts';
import type { Stage } from './stage.ts';

function Tools({ session, step: { task } }: SessionProps<LudoTypes> & { readonly step: Step }): ReactElement {
  return (
    <>
      {task.type === 'move' && <TurnTools session={session} />}
      {task.type === 'watch' && <Dice session={session} />}
    </>
  );
}

function play(options: Lesson['play']): void {
  const read = readLudoOptions(options);
  if (!read.ok) {
    reportProblem(read.error);
    return;
  }
  const { players } = read.value;
  const seats = Object.fromEntries(players.map((seat) => [seat, seat === 'red' ? {} : { level: 1 }]));
  void startGame({ format: FORMAT, game: 'ludo', options, first: drawLot(players), seats, moves: [] });
}

export const ludoStage: Stage = {
  face: ludoFace,
  prepare: ({ lit, task }, move) =>
    lightBoard({ places: lit?.places ?? [], move: task.type === 'move' && task.unaided ? null : move }),
  clear: () => lightBoard({}),
  Tools,
  play,
};
