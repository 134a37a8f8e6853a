import { type RefObject, useEffect, useEffectEvent, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../../device/settings.ts';
import { Speaker, type Spoken, useVoice } from '../../../device/speech.ts';
import { useBubble } from '../../kit/explanation.tsx';
import { textWithout, watchText } from '../../kit/nodeText.ts';
import { type GameProps, gameState } from '../../state/activeGame.ts';

interface ReaderProps extends GameProps {
  /** The screen's. */
  readonly role: string;
  readonly told: readonly (Spoken & { readonly isEarlier: boolean; readonly isPlain: boolean })[];
  readonly status: RefObject<HTMLElement | null>;
}

/** On these screens the table shows what happened, and the status line has the prompt alone. */
const PROMPT_ONLY = ['lesson', 'analysis', 'rules'];

/** Speaks the status line, and why a press was refused. So it can tell no more of a hidden game than the screen does. */
export default function Reader({ game, role, told, status }: ReaderProps): null {
  const voice = useVoice(useTranslation().i18n.language);
  const muted = useSettings((settings) => settings.muted);
  const speaker = useMemo(() => (voice && !muted ? new Speaker(voice) : null), [voice, muted]);

  const read = useEffectEvent(() => {
    // While a game's moves go by, speech would only fall behind with the plain ones, and with prompts that ask nothing.
    const isWatched = role === 'game' && gameState(game).busy;
    const events = PROMPT_ONLY.includes(role)
      ? []
      : told.filter(({ isPlain, isEarlier }) => !isPlain || !(isWatched || isEarlier));
    const prompt = status.current?.querySelector('.prompt');
    const text = prompt && !isWatched ? textWithout(prompt, '.unseen').trim() : '';
    speaker?.follow(document.hidden ? [] : [...events, ...(text ? [{ key: text, text }] : [])]);
  });

  const current = JSON.stringify([told.map(({ key }) => key), role === 'game' && gameState(game).busy]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of them changes what is to be said.
  useEffect(() => read(), [speaker, current]);
  useEffect(() => {
    const prompt = status.current?.querySelector('.prompt');
    if (!speaker || !prompt) {
      return undefined;
    }
    const listening = new AbortController();
    const stopWatching = watchText(prompt, () => read());
    const stopBubbles = useBubble.subscribe(({ text }) => speaker.interrupt(text));
    document.addEventListener('visibilitychange', () => read(), { signal: listening.signal });
    // The voice belongs to the browser, and would talk on after the page.
    window.addEventListener('pagehide', () => speaker.stop(), { signal: listening.signal });
    return () => {
      listening.abort();
      stopWatching();
      stopBubbles();
      speaker.stop();
    };
  }, [speaker, status]);
  return null;
}
