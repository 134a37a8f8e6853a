import { BookOpen, GraduationCap, Hand, Menu, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialog } from '../dialogs/openDialog.ts';
import { useTour } from '../foldalatti/tour.ts';
import { goToFreePlay } from '../games.ts';
import type { Sitting } from '../sitting.ts';

function PlayButton({ primary }: { readonly primary: boolean }): ReactElement {
  const { t } = useTranslation();
  const beckons = useTour((tour) => tour.step === 'play');
  return (
    <button
      type="button"
      className={primary ? 'button primary' : 'button roomy'}
      data-beckons={(primary && beckons) || undefined}
      onClick={() => openDialog('play')}
    >
      <Play aria-hidden />
      {t('page.play')}
    </button>
  );
}

function FreeHeading(): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <h1 className="brand">Földalatti</h1>
      <button type="button" className="button" onClick={() => openDialog('learn')}>
        <GraduationCap aria-hidden />
        {t('page.learn')}
      </button>
      <PlayButton primary />
    </>
  );
}

function GameHeading({ sitting: { face, session } }: { readonly sitting: Sitting }): ReactElement {
  const { t } = useTranslation();
  const { options } = session.match;
  const title = face.title(t, options);
  return (
    <>
      <h1 className="unseen">{title}</h1>
      <button type="button" className="button stacked" onClick={goToFreePlay}>
        <Hand aria-hidden />
        {t('page.freePlay')}
      </button>
      <button type="button" className="goal" onClick={() => openDialog('rules')}>
        <span className="unseen">{t('page.rules')}: </span>
        <span>
          <strong>{title}</strong> <small>{face.goal(t, options)}</small>
        </span>
        <BookOpen aria-hidden />
      </button>
      <div className="scores">
        <face.Scores session={session} />
      </div>
      <PlayButton primary={false} />
    </>
  );
}

export function Header({ sitting }: { readonly sitting: Sitting }): ReactElement {
  const { t } = useTranslation();
  const { coach, session } = sitting;
  return (
    <header className="header">
      {coach && <coach.Header session={session} />}
      {!coach && (session.role === 'free' ? <FreeHeading /> : <GameHeading sitting={sitting} />)}
      <button type="button" className="button stacked" aria-haspopup="dialog" onClick={() => openDialog('menu')}>
        <Menu aria-hidden />
        {t('page.menu.title')}
      </button>
    </header>
  );
}
