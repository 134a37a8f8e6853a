import type { ReactElement } from 'react';
import { drawLot } from '../../device/chance.ts';
import type { Lesson, Step } from '../../lessons/lesson.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { readLudoOptions } from '../../rules/ludo/options.ts';
import { FORMAT } from '../../rules/record/record.ts';
import { moveCamera } from '../../scene/table/cameraControl.ts';
import { startWithSeats } from '../games/chosenSeats.ts';
import type { LessonUi } from '../learn/lessonUi.ts';
import { reportProblem } from '../messages/notices.ts';
import { TurnTools } from './Controls.tsx';
import { Dice } from './Dice.tsx';
import { ludoUi } from './ludoUi.ts';
import type { LudoProps, LudoUiStore } from './uiState.ts';

function Tools({ game, step: { task } }: LudoProps & { readonly step: Step }): ReactElement {
  return (
    <>
      {task.type === 'move' && <TurnTools game={game} />}
      {task.type === 'watch' && <Dice game={game} />}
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
  void startWithSeats({ format: FORMAT, game: 'ludo', options, first: drawLot(players), seats, moves: [] });
}

export const ludoLessonUi: LessonUi<LudoTypes, LudoUiStore> = {
  gameUi: ludoUi,
  paced: true,
  takePose: moveCamera,
  prepareMove: (ui, { lit, task }, move) =>
    ui.setState({ litPlaces: lit?.places ?? [], litMove: task.type === 'move' && task.unaided ? null : move }),
  Tools,
  play,
};
