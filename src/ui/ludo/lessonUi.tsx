import type { ReactNode } from 'react';
import { drawLot } from '../../device/chance.ts';
import type { Lesson, Step } from '../../lessons/lesson.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { readLudoOptions } from '../../rules/ludo/options.ts';
import { FORMAT } from '../../rules/record/record.ts';
import { reportProblem } from '../kit/notices.tsx';
import { startWithSeats } from '../screens/online/entry.ts';
import type { LessonUi } from '../state/gameModule.ts';
import { TurnTools } from './Controls.tsx';
import type { LudoProps, LudoUiStore } from './choosing.ts';
import { ludoUi } from './gameUi.tsx';

function Tools({ game, step: { task } }: LudoProps & { readonly step: Step }): ReactNode {
  return task.type === 'move' && <TurnTools game={game} />;
}

export function startPractice(options: Lesson['play']): void {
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
  beginStep: ({ ui }, { task }) => ui.setState({ objection: task.type === 'move' ? null : 'lesson.wrong.watch' }),
  prepareMove: ({ ui }, { lit, task }, move) =>
    ui.setState({ litPlaces: lit?.places ?? [], litMove: task.type === 'move' && task.unaided ? null : move }),
  Tools,
  play: startPractice,
};
