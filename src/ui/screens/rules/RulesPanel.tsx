import { memo, type ReactElement, type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { GAME_IDS, type GameId } from '../../../rules/game.ts';
import { Choice } from '../../kit/fields.tsx';
import { ShareLink } from '../../kit/ShareLink.tsx';
import { rulesAddress, slugOf } from '../../state/navigation.ts';
import type { Passage } from '../../state/rulesText.ts';
import { addressWith } from '../../state/sharing.ts';
import { Panel } from '../frame/Panel.tsx';
import { RulingTag } from './parts.tsx';
import { useUnfoldedInPrint } from './printing.tsx';
import { passagesOf, type Reading, type ReadingProps } from './reading.ts';

/** How long the scrolling has to rest before the table follows, in milliseconds: a fling passes many figures. */
const SCROLL_REST = 120;
/** A passage is being read once its title has risen to this share of the panel's height, or to this many pixels. */
const READING_LINE = { share: 0.45, most: 220 } as const;

function sectionOf(body: Element, { id }: Passage): HTMLElement | null {
  return body.querySelector(`[data-section="${slugOf(id)}"]`);
}

function isInView(element: Element | null, body: Element): boolean {
  const [box, frame] = [element?.getBoundingClientRect(), body.getBoundingClientRect()];
  return box !== undefined && box.bottom > frame.top && box.top < frame.bottom;
}

function passageAtLine(body: Element, passages: readonly Passage[]): Passage | undefined {
  const { top, height } = body.getBoundingClientRect();
  const line = top + Math.min(height * READING_LINE.share, READING_LINE.most);
  return (
    passages.findLast((passage) => (sectionOf(body, passage)?.getBoundingClientRect().top ?? 0) < line) ?? passages[0]
  );
}

/** Scrolls to the passage that was jumped to, and has the table follow the one that is being read. */
function useReadingPlace(reading: Reading): RefObject<HTMLDivElement | null> {
  const text = useRef<HTMLDivElement>(null);
  const game = useStore(reading.store, (state) => state.game);
  const jumps = useStore(reading.store, (state) => state.jumps);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each jump scrolls, to the same passage too.
  useLayoutEffect(() => {
    const body = text.current?.parentElement;
    if (!body) {
      return undefined;
    }
    const passages = passagesOf(reading.texts[game]);
    const { passage } = reading.store.getState();
    const isTop = passage === passages[0];
    body.scrollTop = reading.scrollTop ?? (isTop ? 0 : (sectionOf(body, passage)?.offsetTop ?? 0));
    let atLine = passage;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (): void => {
      const section = sectionOf(body, reading.store.getState().passage);
      const now = passageAtLine(body, passages) ?? atLine;
      // A passage that was pressed keeps the table until the text has moved on, and one with the keyboard for longer.
      const isKept =
        isInView(section?.querySelector(':focus-visible') ?? null, body) || (now === atLine && isInView(section, body));
      atLine = now;
      if (!isKept) {
        reading.read(now);
      }
    };
    const scrolled = (): void => {
      reading.scrollTop = body.scrollTop;
      clearTimeout(timer);
      timer = setTimeout(follow, SCROLL_REST);
    };
    body.addEventListener('scroll', scrolled);
    return () => {
      clearTimeout(timer);
      body.removeEventListener('scroll', scrolled);
    };
  }, [reading, game, jumps]);

  // After the dialog that asked for the jump has handed the focus back.
  useEffect(() => {
    const body = text.current?.parentElement;
    if (body && !(jumps > 0 && body.contains(document.activeElement))) {
      sectionOf(body, reading.store.getState().passage)?.focus({ preventScroll: true });
    }
  }, [reading, jumps]);
  return text;
}

interface SectionProps extends ReadingProps {
  readonly game: GameId;
  readonly passage: Passage;
}

function Section({ reading, game, passage }: SectionProps): ReactElement {
  const { t } = useTranslation();
  const isRead = useStore(reading.store, (state) => state.passage === passage);
  const read = (): void => reading.read(passage);
  const title = passage.title(t);
  return (
    <section
      className="passage"
      aria-label={title}
      data-section={slugOf(passage.id)}
      aria-current={isRead || undefined}
      tabIndex={-1}
      onClickCapture={read}
      onChangeCapture={read}
      onFocus={({ target }) => target.matches(':focus-visible') && read()}
    >
      <div className="passage-head">
        <h3>
          {title} {passage.aside}
        </h3>
        <ShareLink
          link={async () => addressWith(`#${rulesAddress(game, passage.id)}`)}
          copyLabel={t('guide.copy', { title })}
          className="round plain"
          isBrief
        />
      </div>
      {passage.body}
    </section>
  );
}

function Text({ reading }: ReadingProps): ReactElement {
  const { t } = useTranslation();
  const game = useStore(reading.store, (state) => state.game);
  const text = useReadingPlace(reading);
  useUnfoldedInPrint();
  return (
    <Panel label={t('page.rules')} className="rules">
      <div ref={text}>
        <Choice
          legend={t('page.chooser.game')}
          quiet
          options={GAME_IDS.map((value) => ({ value, label: t(`page.game.${value}.name`) }))}
          value={game}
          onChange={(chosen) => reading.jumpTo(chosen)}
        />
        <p className="rules-game">{t(`page.game.${game}.name`)}</p>
        <p className="rules-legend">
          <RulingTag /> {t('guide.legend')}
        </p>
        {reading.texts[game].chapters.map(({ title, about, passages }) => (
          <div key={title} className="chapter">
            <h2>{t(title)}</h2>
            {about && <p>{t(about)}</p>}
            {passages.map((passage) => (
              <Section key={passage.id} reading={reading} game={game} passage={passage} />
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}

/** The text. It is long, so it is not drawn again each time the frame is. */
export const RulesPanel: (props: ReadingProps) => ReactNode = memo(Text);
