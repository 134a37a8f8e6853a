// The teacher's page of a set.
import { FileText, Play, Projector } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { type PupilRow, type Receipt, rowsOf } from '../../../classroom/collecting.ts';
import { deleteHandIn, draftIn, keepDraft, useKept, worksIn } from '../../../classroom/kept.ts';
import { addressOfSet, idOfSet, keyOf, type TaskSet } from '../../../classroom/taskSet.ts';
import { reachOf } from '../../../online/offer.ts';
import { isolate } from '../../../words/isolate.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { ConfirmButton, Fold } from '../../kit/fields.tsx';
import { fitsQrCode, LinkCard, QrCode } from '../../kit/LinkCard.tsx';
import type { ScreenMaker } from '../../state/activeGame.ts';
import { goTo } from '../../state/lazyParts.ts';
import { pageScreen } from '../../state/pageScreen.ts';
import { HandIns } from './HandIns.tsx';
import { addressOfOwnSet, ClassPage, DeleteSet, linkToSet, type SetProps, TaskRow } from './parts.tsx';

/** The code as large as the screen allows. */
export function ProjectorPage({ set }: SetProps): ReactElement {
  const { t } = useTranslation();
  const link = linkToSet(set);
  return (
    <Dialog title={isolate(set.title)} size="whole" className="class-page projecting">
      <div className="projector">{fitsQrCode(link) ? <QrCode link={link} /> : t('classroom.noCode')}</div>
    </Dialog>
  );
}

function Giving({ set }: SetProps): ReactElement {
  const { t } = useTranslation();
  const link = linkToSet(set);
  const note = (
    <>
      <small>{t(fitsQrCode(link) ? 'classroom.set.about' : 'classroom.noCode')} </small>
      {reachOf(location.hostname) === 'local' && <small className="warning">{t('classroom.set.local')}</small>}
    </>
  );
  return (
    <>
      <LinkCard link={link} label={t('classroom.set.link')} note={note} />
      <div className="row">
        {fitsQrCode(link) && (
          <button type="button" className="button" onClick={() => goTo(`${addressOfOwnSet(set)}/code`)}>
            <Projector aria-hidden />
            {t('classroom.set.project')}
          </button>
        )}
        <button type="button" className="button" onClick={() => goTo(`${addressOfOwnSet(set)}/paper`)}>
          <FileText aria-hidden />
          {t('classroom.paper.title')}
        </button>
      </div>
    </>
  );
}

function Tasks({ set }: SetProps): ReactElement {
  const { t } = useTranslation();
  const hasDraft = draftIn(useKept()).tasks.length > 0;
  const copy = (): void => {
    keepDraft(set);
    goTo('class/new');
  };
  return (
    <>
      <ol className="task-list spread">
        {set.tasks.map((task, index) => (
          <TaskRow key={keyOf(task)} task={task} number={index + 1} />
        ))}
      </ol>
      <div className="row">
        <button type="button" className="button" onClick={() => goTo(addressOfSet(set))}>
          <Play aria-hidden />
          {t('classroom.set.try')}
        </button>
        <ConfirmButton
          label={t('classroom.set.copy')}
          question={hasDraft ? t('classroom.set.copyAnyway') : undefined}
          warning={t('classroom.set.copyWarning')}
          onConfirm={copy}
        />
      </div>
    </>
  );
}

function DeleteHandIns({ rows }: { readonly rows: readonly PupilRow[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="row">
      {rows.map(({ handIn, label }) => (
        <ConfirmButton
          key={handIn.pupil}
          label={t('classroom.remove', { name: isolate(label) })}
          question={t('classroom.set.deleteHandIn', { name: isolate(label) })}
          onConfirm={() => deleteHandIn(handIn)}
        />
      ))}
    </div>
  );
}

function SetPage({ set, receipts }: SetProps & { readonly receipts: readonly Receipt[] }): ReactElement {
  const { t, i18n } = useTranslation();
  const kept = useKept();
  const rows = useMemo(
    () => rowsOf(set, worksIn('collected', idOfSet(set), kept), i18n.language),
    [set, kept, i18n.language],
  );
  return (
    <ClassPage title={isolate(set.title)} look="wide">
      <Fold title={t('classroom.set.give')} startsOpen={rows.length === 0}>
        <Giving set={set} />
      </Fold>
      <Fold title={t('classroom.tasks', { count: set.tasks.length })}>
        <Tasks set={set} />
      </Fold>
      <HandIns set={set} rows={rows} receipts={receipts} />
      <Fold title={t('page.saves.delete')}>
        <DeleteHandIns rows={rows} />
        <DeleteSet set={set} list="made" />
      </Fold>
    </ClassPage>
  );
}

export function setScreen(set: TaskSet, receipts: readonly Receipt[] = []): ScreenMaker {
  return pageScreen(addressOfOwnSet(set), () => <SetPage set={set} receipts={receipts} />);
}
