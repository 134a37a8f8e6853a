// The ways into the classroom and the workshop.
import { collect } from '../../../classroom/collecting.ts';
import { type HandIn, readHandIn } from '../../../classroom/handIn.ts';
import { findSet, worksIn } from '../../../classroom/kept.ts';
import { LONGEST_LINK } from '../../../classroom/packing.ts';
import { type TaskSet, unpackSet } from '../../../classroom/taskSet.ts';
import type { Wording } from '../../../words/texts.ts';
import { notify } from '../../kit/notices.tsx';
import type { ScreenMaker } from '../../state/activeGame.ts';
import { loadTextsApart } from '../../state/language.ts';
import { pageScreen } from '../../state/pageScreen.ts';
import { HomePage } from './HomePage.tsx';
import { NewSetPage } from './NewSetPage.tsx';
import { PlanPage } from './PlanPage.tsx';
import { pupilScreen } from './PupilPage.tsx';
import { ProjectorPage, setScreen } from './SetPage.tsx';
import { taskScreen } from './taskScreens.tsx';
import { worksheetScreen } from './Worksheet.tsx';
import { describeRefused } from './words.ts';

type Opening = Promise<ScreenMaker | null> | ScreenMaker | null;

function refuse(text: Wording): null {
  notify({ kind: 'error', text });
  return null;
}

function openSetLink(text: string): Opening {
  const set = unpackSet(text);
  if (!set.ok) {
    return refuse((t) => t(`classroom.badSet.${set.error}`, { longest: LONGEST_LINK }));
  }
  const [, number] = /&task=(\d+)/.exec(text) ?? [];
  return number ? taskScreen(set.value, Number(number) - 1) : pupilScreen(set.value);
}

/** The set of which a hand-in was done at this device, unless it is taught here too. */
function setOfOwn({ set, pupil }: HandIn): TaskSet | undefined {
  const isOwn = !findSet('made', set) && worksIn('done', set).some((work) => work.pupil === pupil);
  return isOwn ? findSet('given', set) : undefined;
}

function openHandIn(text: string): Opening {
  const link = readHandIn(text);
  const ownSet = link.ok && setOfOwn(link.value);
  if (ownSet) {
    return () => {
      notify({ kind: 'news', text: (t) => t('classroom.pupil.ownLink') });
      return pupilScreen(ownSet)();
    };
  }
  const [receipt] = collect([link]);
  if (receipt && 'number' in receipt) {
    return refuse((t) => describeRefused(t, receipt, true));
  }
  return receipt ? setScreen(receipt.set, [receipt]) : null;
}

function openOwnSet(address: string): Opening {
  const [, , id = '', part] = address.split('/');
  const set = findSet('made', Number.parseInt(id, 36));
  if (!set) {
    return refuse((t) => t('classroom.set.notHere'));
  }
  if (part === 'code') {
    return pageScreen(address, () => <ProjectorPage set={set} />);
  }
  return part === 'paper' ? worksheetScreen(set) : setScreen(set);
}

export async function classroomAt(address: string): Promise<ScreenMaker | null> {
  if (address === 'class/build') {
    const [{ WorkshopPage }] = await Promise.all([import('../workshop/WorkshopPage.tsx'), loadTextsApart('workshop')]);
    return pageScreen(address, () => <WorkshopPage />);
  }
  await loadTextsApart('classroom');
  const carried = address.slice(address.indexOf('=') + 1);
  if (address.startsWith('class/set/')) {
    return openOwnSet(address);
  }
  if (!address.startsWith('class')) {
    return address.startsWith('tasks') ? openSetLink(carried) : openHandIn(carried);
  }
  const Page = { class: HomePage, 'class/new': NewSetPage, 'class/plan': PlanPage }[address];
  return Page ? pageScreen(address, () => <Page />) : null;
}
