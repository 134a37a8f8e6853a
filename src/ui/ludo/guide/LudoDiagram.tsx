import { type ReactElement, useMemo } from 'react';
import { type Lesson, movesOf, recordAt } from '../../../lessons/lesson.ts';
import { isRoll } from '../../../referee/turnPolicy.ts';
import { ludo } from '../../../rules/ludo/game.ts';
import type { LudoView } from '../../../rules/ludo/view.ts';
import { replay } from '../../../rules/record/replay.ts';
import type { Marks } from '../../../scene/ludo/marks.ts';
import { BoardDiagram } from '../BoardDiagram.tsx';
import { DieFaces } from './DieFaces.tsx';

interface Moment {
  readonly view: LudoView;
  readonly marks: Marks;
}

/** A lesson's step just after its roll, with the moves that it goes on to make. */
function momentOf(lesson: Lesson, index: number): Moment | null {
  const step = lesson.steps[index];
  const record = recordAt(lesson, index);
  const moves = step ? movesOf(step.task) : [];
  const replayed = replay(ludo, { ...record, moves: [...record.moves, ...moves.slice(0, 1).filter(isRoll)] });
  if (!replayed.ok) {
    return null;
  }
  const view = ludo.view(replayed.value.state, 'open');
  const aimed = view.moves.filter(({ move }) => moves.includes(move));
  return { view, marks: { movable: [], aimed, lit: aimed.length > 0 ? [] : (step?.lit?.places ?? []) } };
}

/** Drawn by the engine from a lesson, so that it cannot show a wrong rule. They all play in Red's corner. */
export function LudoDiagram({
  lesson,
  index,
}: {
  readonly lesson: Lesson;
  readonly index: number;
}): ReactElement | null {
  const moment = useMemo(() => momentOf(lesson, index), [lesson, index]);
  return (
    moment && (
      <div className="corner-diagram" aria-hidden>
        <BoardDiagram {...moment} />
        <DieFaces values={moment.view.dice.map(({ value }) => value)} />
      </div>
    )
  );
}
