import { create } from 'zustand';
import { type Lesson, recordAt } from '../../lessons/lesson.ts';
import type { LessonId } from '../../lessons/topics.ts';
import type { Session } from '../../match/session.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { moveCamera } from '../../scene/table/cameraControl.ts';
import { explain } from '../frame/explanation.ts';
import { type Coach, sitDownTo, useSitting } from '../sitting.ts';
import { noteStep } from './progress.ts';
import type { Stage } from './stage.ts';
import { type Attempt, carryOut, judgePress, pause } from './tasks.ts';

/** A lesson that is on the table. */
export interface Course {
  readonly id: LessonId;
  readonly lesson: Lesson;
  readonly stage: Stage;
  readonly coach: Coach;
  /** Puts back what was on the table before any lesson. */
  readonly backToTable: () => void;
  /** Goes back to where this one was asked for. */
  readonly leave: () => void;
}

export interface Place {
  readonly course: Course;
  readonly index: number;
  readonly attempt: Attempt;
}

export const usePlace = create<{ place: Place | null }>(() => ({ place: null }));

let leavingStep = new AbortController();

export function isLastStep({ course, index }: Pick<Place, 'course' | 'index'>): boolean {
  return index === course.lesson.steps.length - 1;
}

function gate(move: string): string | null {
  const { place } = usePlace.getState();
  return place && judgePress(place.attempt, move, isLastStep(place));
}

/** The table is laid afresh only if it does not already show this record. */
function layTable(course: Course, record: GameRecord): Session | null {
  const { place } = usePlace.getState();
  const laid = place?.course === course ? place.attempt.session.match.record : null;
  if (place && laid?.options === record.options && laid.moves.join() === record.moves.join()) {
    return place.attempt.session;
  }
  return sitDownTo(course.stage.face, record, { role: 'lesson', gate, coach: course.coach, leave: course.backToTable });
}

export async function goToStep(course: Course, index: number): Promise<void> {
  const { id, lesson, stage } = course;
  const step = lesson.steps[index];
  const record = recordAt(lesson, index);
  const session = step && layTable(course, record);
  if (!session) {
    return;
  }
  leavingStep.abort();
  leavingStep = new AbortController();
  const { signal } = leavingStep;
  const attempt = { step, stage, session, start: record.moves.length, signal };
  usePlace.getState().place?.course.stage.clear?.();
  usePlace.setState({ place: { course, index, attempt } });
  noteStep(id, index, isLastStep({ course, index }));
  explain(null);
  const goesOn = await carryOut(attempt);
  if (goesOn && lesson.steps[index + 1]?.record) {
    await pause('result', signal);
  }
  if (goesOn && !signal.aborted) {
    void goToStep(course, index + 1);
  }
}

// A lesson ends with whatever else takes the table: Leave, a new game, a save or a link.
useSitting.subscribe(({ sitting }) => {
  const { place } = usePlace.getState();
  if (place && sitting?.session.role !== 'lesson') {
    leavingStep.abort();
    place.course.stage.clear?.();
    usePlace.setState({ place: null });
    moveCamera('home');
  }
});
