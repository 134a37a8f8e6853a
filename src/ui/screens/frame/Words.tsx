import type { TFunction } from 'i18next';
import { lazy, type ReactElement, type RefObject, Suspense, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../../device/settings.ts';
import type { PresenterState } from '../../../presenter/presenterState.ts';
import { FailureBoundary } from '../../../scene/table/FailureBoundary.tsx';
import { useTable } from '../../../scene/table/tableState.ts';
import { type GameProps, type GameUi, type Screen, useGameState } from '../../state/activeGame.ts';
import { reportUnloaded } from '../../state/lazyParts.ts';

const Reader = lazy(() => import('../readAloud/Reader.tsx'));

export interface Sentence {
  /** The same for as long as the sentence stays, so that a screen reader says it once. */
  readonly key: string;
  readonly text: string;
  /** It is about an earlier move than the latest. */
  readonly isEarlier: boolean;
  /** As the game's `Story` has it. */
  readonly isPictured: boolean;
  readonly isPlain: boolean;
}

/** What the status line tells: the earlier moves in short, and the latest in full. */
export function sentencesTold(t: TFunction, gameUi: GameUi, { setup, earlier, shown }: PresenterState): Sentence[] {
  const moves = [...earlier, shown];
  return moves.flatMap((move, index) => {
    const isEarlier = move !== shown;
    const texts = isEarlier ? gameUi.recap(t, setup, move, moves.slice(index + 1)) : gameUi.tell(t, setup, move);
    const pictured = gameUi.story?.tellPictured(t, setup, move) ?? [];
    const isPlain = gameUi.story?.isPlain(move) ?? false;
    return [...new Set(texts)].map((text) => ({
      key: `${move.moveCount} ${text}`,
      text,
      isEarlier,
      isPictured: pictured.includes(text),
      isPlain,
    }));
  });
}

/**
 * Words never cover the table: their line grows to hold them. It then keeps that height until the screen, the language,
 * the text's size or its width changes, so that the camera does not bob with every sentence.
 */
function useRoomForWords(screen: Screen): RefObject<HTMLParagraphElement | null> {
  const status = useRef<HTMLParagraphElement>(null);
  const { language } = useTranslation().i18n;
  const largeText = useSettings((settings) => settings.largeText);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of them starts again from the usual height.
  useLayoutEffect(() => {
    const words = status.current;
    const line = words?.parentElement;
    if (!words || !line) {
      return undefined;
    }
    let [tallest, width] = [0, 0];
    const measure = (): void => {
      tallest = Math.max(width === line.offsetWidth ? tallest : 0, words.offsetHeight);
      width = line.offsetWidth;
      line.style.setProperty('--tallest', `${tallest}px`);
    };
    let frame = 0;
    // A frame later, as the table's own observer must not be set off from within this one.
    const observer = new ResizeObserver(() => {
      frame = requestAnimationFrame(measure);
    });
    observer.observe(words);
    return () => {
      line.style.removeProperty('--tallest');
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [screen, language, largeText]);
  return status;
}

/** The status line: what has happened, and what to do next. */
export function Words({ game, screen }: GameProps & { readonly screen: Screen }): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const { setup, shown } = state;
  // Places are named as they are seen, so all is told anew when the view turns.
  useTable((table) => table.quarter);
  const told = sentencesTold(t, game.gameUi, state);
  const othersMove = game.connection.isRemote || Object.values(setup.seats).some(({ level }) => level !== undefined);
  const isResult = game.followUps.rematch !== undefined && shown.toMove === null;
  const status = useRoomForWords(screen);
  const story = screen.role === 'game' ? game.gameUi.story : undefined;
  const readsAloud = useSettings((settings) => settings.readAloud);
  return (
    <div className="words" data-tall={((othersMove || story) && screen.role !== 'analysis') || undefined}>
      <div className="line">
        <p ref={status} className="status" role="status" aria-atomic={false} data-result={isResult || undefined}>
          {story && <story.Pictures game={game} />}
          <span className="told">
            {told.map(({ key, text, isEarlier, isPictured }) => (
              <span
                key={key}
                className={story && isPictured ? 'unseen' : undefined}
                data-earlier={isEarlier || undefined}
              >
                {`${text} `}
              </span>
            ))}
          </span>{' '}
          <strong className="prompt">{screen.prompt(game)}</strong>
        </p>
      </div>
      {readsAloud && (
        <FailureBoundary onFailure={reportUnloaded}>
          <Suspense>
            <Reader game={game} role={screen.role} told={told} status={status} />
          </Suspense>
        </FailureBoundary>
      )}
    </div>
  );
}
