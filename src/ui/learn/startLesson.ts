import { isBareBlock, type Lesson } from '../../lessons/lesson.ts';
import { loadLesson } from '../../lessons/loadLesson.ts';
import type { LessonId } from '../../lessons/topics.ts';
import { closeDialog, type DialogName, openDialog, useDialog } from '../dialogs/openDialog.ts';
import { wayBack } from '../games.ts';
import { type Coach, sitDown, useSitting } from '../sitting.ts';
import { bareBlockStage, blockStage } from './blockStage.ts';
import { goToStep, usePlace } from './course.ts';
import { LessonControls } from './LessonControls.tsx';
import { LessonHeader } from './LessonHeader.tsx';
import { LessonPrompt } from './LessonPrompt.tsx';
import { useReturning } from './returning.ts';
import type { Stage } from './stage.ts';
import './lesson.css';

const coach: Coach = { Header: LessonHeader, Prompt: LessonPrompt, Controls: LessonControls };

async function loadStage({ record }: Lesson): Promise<Stage> {
  if (record.game === 'ludo') {
    return (await import('./ludoStage.tsx')).ludoStage;
  }
  return isBareBlock(record) ? bareBlockStage : blockStage;
}

/** Free play and a replay come back as they were, like a game. */
function wayBackToTable(): () => void {
  const { sitting } = useSitting.getState();
  if (sitting?.session.role !== 'free' && sitting?.session.role !== 'replay') {
    return wayBack();
  }
  const { face, session, leave } = sitting;
  return () => sitDown(face, session.match, { role: session.role, leave });
}

/** Back to the dialog that asked for a lesson, over what lay under it. A lesson that follows another inherits it. */
function wayOut(id: LessonId, dialog: DialogName | null, backToTable: () => void): () => void {
  const { place } = usePlace.getState();
  if (place && !dialog) {
    return place.course.leave;
  }
  return () => {
    if (place && dialog !== 'learn') {
      void goToStep(place.course, place.index);
    } else {
      backToTable();
    }
    if (dialog) {
      useReturning.setState({ from: id });
      openDialog(dialog);
    }
  };
}

export async function startLesson(id: LessonId, index: number): Promise<void> {
  const before = { dialog: useDialog.getState().open, sitting: useSitting.getState().sitting };
  const lesson = await loadLesson(id);
  const stage = await loadStage(lesson);
  // While it loaded, the learner may have closed the dialog or started something else.
  if (useDialog.getState().open !== before.dialog || useSitting.getState().sitting !== before.sitting) {
    return;
  }
  const backToTable = wayBackToTable();
  const course = { id, lesson, stage, coach, backToTable, leave: wayOut(id, before.dialog, backToTable) };
  closeDialog();
  void goToStep(course, index < lesson.steps.length ? index : 0);
}
