import { School } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readStored } from '../../../device/storage.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { gameModules, readGamePart } from '../../state/gameModule.ts';
import { goTo } from '../../state/lazyParts.ts';
import { PathCard } from './cards.tsx';
import './cards.css';

export default function LearnDialog(): ReactElement {
  const { t } = useTranslation();
  // Whoever has homework, or has set some, finds the way to it first.
  const [isInClass] = useState(() => readStored('classroom') !== null);
  const classroom = (
    <PathCard
      picture={<School aria-hidden />}
      title={t('learn.classroom.title')}
      about={t('learn.classroom.about')}
      onPress={() => goTo('class')}
    />
  );
  return (
    <Dialog title={t('page.learn')}>
      <DialogBody>
        {isInClass && classroom}
        {gameModules().map(({ id }) => {
          const { Path } = readGamePart(id, 'path');
          return <Path key={id} />;
        })}
        {!isInClass && (
          <>
            <h3 className="path-heading">{t('learn.classroom.heading')}</h3>
            {classroom}
          </>
        )}
      </DialogBody>
    </Dialog>
  );
}
