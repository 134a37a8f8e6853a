import { School } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { gameModules, readGamePart } from '../../state/gameModule.ts';
import { goTo } from '../../state/lazyParts.ts';
import { PathCard } from './cards.tsx';
import './cards.css';

export default function LearnDialog(): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog title={t('page.learn')}>
      <DialogBody>
        {gameModules().map(({ id }) => {
          const { Path } = readGamePart(id, 'path');
          return <Path key={id} />;
        })}
        <h3 className="path-heading">{t('learn.classroom.heading')}</h3>
        <PathCard
          picture={<School aria-hidden />}
          title={t('learn.classroom.title')}
          about={t('learn.classroom.about')}
          onPress={() => goTo('class')}
        />
      </DialogBody>
    </Dialog>
  );
}
