// A set as the pupil sees it, and handing it in.
import type { TFunction } from 'i18next';
import { Pencil, Send, UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { shortIdOf } from '../../../classroom/collecting.ts';
import { type Attempt, addressOfHandIn, type HandIn, LONGEST_NAME, UNTRIED } from '../../../classroom/handIn.ts';
import { keepSet, useKept, worksIn } from '../../../classroom/kept.ts';
import { countSolved, type Mark, marksOf } from '../../../classroom/marking.ts';
import { changeWork, currentWork, newWork } from '../../../classroom/pupilWork.ts';
import { addressOfSet, keyOf, type TaskSet } from '../../../classroom/taskSet.ts';
import { isolate, lettersOf } from '../../../words/isolate.ts';
import { Choice, Fold } from '../../kit/fields.tsx';
import { fitsQrCode, LinkCard } from '../../kit/LinkCard.tsx';
import { PathCard } from '../../screens/learn/cards.tsx';
import type { ScreenMaker } from '../../state/activeGame.ts';
import { goTo } from '../../state/lazyParts.ts';
import { openDialog } from '../../state/navigation.ts';
import { pageScreen } from '../../state/pageScreen.ts';
import { addressWith } from '../../state/sharing.ts';
import { ClassPage, DeleteSet, type SetProps, TaskPicture } from './parts.tsx';
import { aboutTask, describeAttempt, nameOfTask } from './words.ts';

interface WorkProps extends SetProps {
  readonly work: HandIn;
}

export function addressOfTask(set: TaskSet, index: number): string {
  return `${addressOfSet(set)}&task=${index + 1}`;
}

function useWork(set: TaskSet): HandIn {
  const [blank] = useState(() => newWork(set));
  return currentWork(set, useKept()) ?? blank;
}

function Name({ set, work }: WorkProps): ReactElement {
  const { t } = useTranslation();
  const [typing, setTyping] = useState<'first' | 'again' | null>(lettersOf(work.name) ? null : 'first');
  if (typing) {
    return (
      <label className="field">
        {t('classroom.pupil.name')}
        <input
          type="text"
          autoComplete="off"
          // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that had the focus.
          autoFocus={typing === 'again'}
          maxLength={LONGEST_NAME}
          value={work.name}
          onChange={({ target }) => changeWork(work, { name: target.value.slice(0, LONGEST_NAME) })}
        />
      </label>
    );
  }
  const startAnother = (): void => {
    const isBlank = (one: HandIn): boolean => one.name === '' && marksOf(set, one).every((mark) => mark === 'untried');
    changeWork(worksIn('done', work.set).find(isBlank) ?? newWork(set));
  };
  return (
    <div className="row class-name">
      <strong>{isolate(work.name)}</strong>
      <button
        type="button"
        className="round plain"
        aria-label={t('classroom.pupil.rename')}
        title={t('classroom.pupil.rename')}
        onClick={() => setTyping('again')}
      >
        <Pencil aria-hidden />
      </button>
      <button type="button" className="button" onClick={startAnother}>
        <UserPlus aria-hidden />
        {t('classroom.pupil.another')}
      </button>
    </div>
  );
}

/** A tablet goes round. So a name that is there is no open field, over which the next pupil would type theirs. */
function Pupil({ set, work }: WorkProps): ReactElement {
  const { t } = useTranslation();
  const works = worksIn('done', work.set, useKept()).sort((one, other) => one.pupil.localeCompare(other.pupil));
  return (
    <>
      {works.length > 1 && (
        <Choice
          legend={t('classroom.pupil.who')}
          options={works.map(({ pupil, name }) => ({ value: pupil, label: isolate(name) || t('classroom.noName') }))}
          value={work.pupil}
          onChange={(id) => changeWork(works.find(({ pupil }) => pupil === id) ?? work)}
        />
      )}
      <Name key={work.pupil} set={set} work={work} />
    </>
  );
}

function Progress({ marks }: { readonly marks: readonly Mark[] }): ReactElement {
  const { t } = useTranslation();
  const [solved, total] = [countSolved(marks), marks.length];
  return (
    <p className="class-progress">
      {t('classroom.progress', { solved, total })}
      <progress aria-hidden value={solved} max={total} />
    </p>
  );
}

function HandInPage({ set }: SetProps): ReactElement {
  const { t } = useTranslation();
  const work = useWork(set);
  const link = addressWith(`#${addressOfHandIn({ ...work, name: work.name.trim() })}`);
  const about = t(fitsQrCode(link) ? 'classroom.pupil.send' : 'classroom.noCode');
  return (
    <ClassPage title={t('classroom.pupil.handIn')}>
      <Progress marks={marksOf(set, work)} />
      <Name key={work.pupil} set={set} work={work} />
      {lettersOf(work.name) ? (
        <div className="hand-in stack">
          <p>{about}</p>
          <LinkCard link={link} label={t('classroom.pupil.link')} />
          <small>{t('classroom.pupil.holds', { id: shortIdOf(work) })}</small>
        </div>
      ) : (
        <p>{t('classroom.pupil.needsName')}</p>
      )}
      <small>{t('classroom.noExam')}</small>
    </ClassPage>
  );
}

/** What is said of a task that was begun and is not done. */
function describeOpen(t: TFunction, mark: Mark, attempt: Attempt): string | undefined {
  if (mark === 'solved' || mark === 'untried') {
    return undefined;
  }
  return attempt.step > 0 ? t('lesson.list.resume', { at: attempt.step }) : describeAttempt(t, mark, attempt);
}

function PupilPage({ set }: SetProps): ReactElement {
  const { t } = useTranslation();
  const work = useWork(set);
  const marks = marksOf(set, work);
  const next = marks.findIndex((mark) => mark !== 'solved');
  const foot = (
    <>
      <Progress marks={marks} />
      <button
        type="button"
        className={next < 0 ? 'button primary' : 'button'}
        onClick={() => openDialog('screen/handIn')}
      >
        <Send aria-hidden />
        {t('classroom.pupil.handIn')}
      </button>
    </>
  );
  return (
    <ClassPage title={isolate(set.title)} foot={foot}>
      <Pupil set={set} work={work} />
      {set.tasks.map((task, index) => {
        const mark = marks[index] ?? 'untried';
        return (
          <PathCard
            key={keyOf(task)}
            picture={<TaskPicture task={task} />}
            title={`${index + 1}. ${nameOfTask(t, task)}`}
            about={aboutTask(t, task)}
            next={index === next}
            done={mark === 'solved'}
            action={describeOpen(t, mark, work.attempts[index] ?? UNTRIED)}
            onPress={() => goTo(addressOfTask(set, index))}
          />
        );
      })}
      <Fold title={t('page.saves.delete')}>
        <DeleteSet set={set} list="given" />
      </Fold>
    </ClassPage>
  );
}

export function pupilScreen(set: TaskSet): ScreenMaker {
  const dialogs = { 'screen/handIn': () => <HandInPage set={set} /> };
  const make = pageScreen(addressOfSet(set), () => <PupilPage set={set} />, dialogs);
  return () => {
    keepSet('given', set);
    return make();
  };
}
