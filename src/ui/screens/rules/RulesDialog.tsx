import { Printer } from 'lucide-react';
import { type ReactElement, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { GAME_IDS, type GameId } from '../../../rules/game.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { Choice } from '../../kit/fields.tsx';
import { type GameProps, useGameState } from '../../state/activeGame.ts';
import { readGamePart } from '../../state/gameModule.ts';
import { type DialogName, openDialog } from '../../state/navigation.ts';
import { RulingTag } from './Passage.tsx';
import './rules.css';
import './print.css';

/** While the rules are in view they alone are printed, with every fold open. */
function usePrinting(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    let unfolded: HTMLDetailsElement[] = [];
    const setOpen = (open: boolean): void => {
      for (const fold of unfolded) {
        fold.open = open;
      }
    };
    const unfold = (): void => {
      unfolded.push(...document.querySelectorAll<HTMLDetailsElement>('.rules details:not([open])'));
      setOpen(true);
    };
    const foldAgain = (): void => {
      setOpen(false);
      unfolded = [];
    };
    window.addEventListener('beforeprint', unfold, { signal: listening.signal });
    window.addEventListener('afterprint', foldAgain, { signal: listening.signal });
    document.documentElement.classList.add('prints-rules');
    return () => {
      listening.abort();
      document.documentElement.classList.remove('prints-rules');
    };
  }, []);
}

/** How long the scrolling has to rest before the address follows it, in milliseconds. Safari refuses many changes. */
const SCROLL_REST = 200;

/** Scrolls to the section that the address names, and keeps the address at the section that is being read. */
function useAddressedSection(game: GameId, section: string | undefined): RefObject<HTMLDivElement | null> {
  const rules = useRef<HTMLDivElement>(null);
  /** Where the text was when it last agreed with the address. */
  const agreed = useRef<{ game: GameId; section?: string; offset?: number }>({ game });
  useEffect(() => {
    const body = rules.current?.parentElement;
    if (!body) {
      return undefined;
    }
    const passages = [...body.querySelectorAll<HTMLElement>('[data-section]')];
    if (game !== agreed.current.game || section !== agreed.current.section) {
      const wanted = passages.find(({ dataset }) => dataset.section === section);
      wanted?.closest('details')?.toggleAttribute('open', true);
      (wanted ?? rules.current)?.scrollIntoView({ block: 'start' });
      agreed.current = { game, section, offset: passages[0]?.getBoundingClientRect().top ?? 0 };
    }
    const follow = (): void => {
      const offset = passages[0]?.getBoundingClientRect().top ?? 0;
      const edge = Math.max(body.getBoundingClientRect().top, 0) + 48;
      const read = passages.findLast(
        (passage) => !passage.closest('details:not([open])') && passage.getBoundingClientRect().top <= edge,
      );
      if (offset !== agreed.current.offset) {
        agreed.current = { game, section: read?.dataset.section, offset };
        openDialog(read ? `rules/${game}/${read.dataset.section}` : `rules/${game}`);
      }
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const scrolled = (): void => {
      clearTimeout(timer);
      timer = setTimeout(follow, SCROLL_REST);
    };
    // With large text it is the whole dialog that scrolls.
    const dialog = body.closest('dialog');
    dialog?.addEventListener('scroll', scrolled, { capture: true });
    return () => {
      clearTimeout(timer);
      dialog?.removeEventListener('scroll', scrolled, { capture: true });
    };
  }, [game, section]);
  return rules;
}

export default function RulesDialog({ game: onTable, name }: GameProps & { readonly name: DialogName }): ReactElement {
  const { t } = useTranslation();
  const playing = useGameState(onTable);
  const [, named, section] = name.split('/');
  const game = GAME_IDS.find((id) => id === named) ?? playing.setup.game;
  const { Rules } = readGamePart(game, 'rules');
  const text = useAddressedSection(game, section);
  usePrinting();
  const printButton = (
    <button type="button" className="button" onClick={() => window.print()}>
      <Printer aria-hidden />
      {t('guide.print')}
    </button>
  );
  return (
    <Dialog title={t('page.rules')} size="wide" buttons={printButton}>
      <DialogBody textOnly>
        <div className="rules stack" ref={text}>
          <Choice
            legend={t('page.chooser.game')}
            quiet
            options={GAME_IDS.map((value) => ({ value, label: t(`page.game.${value}.name`) }))}
            value={game}
            onChange={(chosen) => openDialog(`rules/${chosen}`)}
          />
          <p className="rules-game">{t(`page.game.${game}.name`)}</p>
          <p className="legend">
            <RulingTag /> {t('guide.legend')}
          </p>

          <Rules playing={game === playing.setup.game ? playing : null} />
        </div>
      </DialogBody>
    </Dialog>
  );
}
