import { Brain, CalendarDays, Check, type LucideIcon, PencilRuler } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { LEVELS } from '../../../drills/drill.ts';
import { COURSE, LEADING, lessonFor } from '../../../lessons/course.ts';
import { type Achieved, nextStep, type PathStep } from '../../../lessons/path.ts';
import { type Leading, VARIATIONS } from '../../../lessons/topics.ts';
import { puzzleOfDay } from '../../../puzzles/collection.ts';
import { MODE_NAMES } from '../../../rules/foldalatti/modes.ts';
import { GamePicture } from '../../games/GamePicture.tsx';
import { LessonCard, PathCard } from '../../learn/PathCard.tsx';
import { ShowMeList } from '../../learn/ShowMeList.tsx';
import { ModePicture } from '../chooser/ModePicture.tsx';
import { playComputer, useAchieved } from './achieved.ts';
import { levelName } from './levelName.ts';
import { ModeSteps } from './ModeSteps.tsx';
import { openDrills, openEditor, openNextPuzzle, openPuzzle } from './openers.ts';
import { noteSavedGames, today, usePractice } from './practice.ts';
import './path.css';

function LessonPicture({ id }: { readonly id: Leading }): ReactElement {
  const { game, options } = COURSE[id].record;
  const mode = MODE_NAMES.find((name) => name === options.mode);
  return mode ? <ModePicture mode={mode} /> : <GamePicture game={game} />;
}

function NextCard({ step, achieved }: { readonly step: PathStep; readonly achieved: Achieved }): ReactElement {
  const { t } = useTranslation();
  if (step.type === 'lesson') {
    return <LessonCard id={step.id} picture={<LessonPicture id={step.id} />} next />;
  }
  if (step.type === 'drills') {
    const about = t('learn.path.passLevel', { level: step.count });
    const picture = <GamePicture game="foldalatti" />;
    return <PathCard picture={picture} title={t('learn.path.trainMemory')} about={about} next onPress={openDrills} />;
  }
  const { mode } = step;
  const card = { picture: <ModePicture mode={mode} />, title: t(`block.mode.${mode}.name`), next: true };
  if (step.type === 'computer') {
    const about = t('learn.path.beat', { level: levelName(t, step.level, mode) });
    return <PathCard {...card} about={about} onPress={() => playComputer(mode, step.level)} />;
  }
  const about = t('learn.path.solvePuzzles', { solved: achieved.puzzles(mode).solved, total: step.count });
  return <PathCard {...card} about={about} onPress={() => openNextPuzzle(mode)} />;
}

interface TileProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly note: string;
  readonly onPress: () => void;
}

function Tile({ icon: Icon, title, note, onPress }: TileProps): ReactElement {
  return (
    <button type="button" className="lesson-card" onClick={onPress}>
      <Icon aria-hidden />
      <span>
        {title} <small>{note}</small>
      </span>
    </button>
  );
}

function Tiles(): ReactElement {
  const { t } = useTranslation();
  const { daily, drill } = usePractice();
  const puzzle = puzzleOfDay(new Date());
  const isSolved = daily === today();
  return (
    <div className="path-tiles">
      {puzzle && (
        <Tile
          icon={isSolved ? Check : CalendarDays}
          title={t('learn.puzzle.daily')}
          note={isSolved ? t('lesson.done') : t(`block.mode.${puzzle.mode}.name`)}
          onPress={() => openPuzzle(puzzle, true)}
        />
      )}
      <Tile
        icon={Brain}
        title={t('learn.drill.title')}
        note={t('learn.drill.level', { level: drill.level + 1, total: LEVELS.length })}
        onPress={openDrills}
      />
      <Tile
        icon={PencilRuler}
        title={t('learn.editor.title')}
        note={t('learn.editor.about')}
        onPress={() => openEditor()}
      />
    </div>
  );
}

/** The block's part of Learn: what is next, what can be done any day, and every mode. */
export function BlockPath(): ReactElement {
  const { t } = useTranslation();
  const achieved = useAchieved();
  const next = nextStep(achieved);
  const ofModes = MODE_NAMES.map(lessonFor);
  const others = LEADING.filter(
    (id) =>
      COURSE[id].record.game === 'foldalatti' && !ofModes.includes(id) && !(next?.type === 'lesson' && next.id === id),
  );
  useEffect(noteSavedGames, []);
  return (
    <>
      <h3 className="path-heading">{t(next ? 'learn.path.next' : 'learn.path.allDone')}</h3>
      {next && <NextCard step={next} achieved={achieved} />}
      <Tiles />
      <h3 className="path-heading">{t('learn.path.modes')}</h3>
      <div className="path-modes">
        {MODE_NAMES.map((mode) => (
          <ModeSteps key={mode} mode={mode} achieved={achieved} />
        ))}
      </div>
      <h3 className="path-heading">{t('learn.path.otherLessons')}</h3>
      {others.map((id) => (
        <LessonCard key={id} id={id} />
      ))}
      <ShowMeList title={t('lesson.list.modes')} topics={[...MODE_NAMES, ...VARIATIONS]} />
    </>
  );
}
