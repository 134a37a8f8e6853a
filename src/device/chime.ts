import { drawSeed } from './chance.ts';
import { useSettings } from './settings.ts';
import { onStoredElsewhere, readStored, removeStored, writeStored } from './storage.ts';

/** Two rising notes on a wooden bar: hertz, and seconds from the start. */
const NOTES = [
  { pitch: 659, at: 0 },
  { pitch: 880, at: 0.13 },
] as const;
const LOUDNESS = 0.16;
const RING = 0.5;
const PRESSES = ['pointerup', 'keydown'] as const;

/** One note on a wooden bar, so many seconds from now. */
export function ringNote(audio: AudioContext, pitch: number, delay = 0): void {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency: pitch });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(LOUDNESS, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + RING);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + RING);
}

/**
 * The sound of "your turn". Unlike the table's own sounds, it is heard from a hidden tab too. Of the tabs
 * that have one game open, only the one that was touched last makes it.
 */
export class Chime {
  readonly #key: string;
  readonly #tab = String(drawSeed());
  readonly #stopListening: () => void;
  #audio: AudioContext | null = null;
  /** Browsers let sound start only once the page has been touched, and Safari only during the touch. */
  readonly #wake = (): void => {
    if (typeof AudioContext !== 'undefined' && !useSettings.getState().muted) {
      this.#audio ??= new AudioContext();
      this.#audio.resume().catch(() => undefined);
      writeStored(this.#key, this.#tab);
    }
  };
  readonly #giveUp = (): void => {
    if (readStored(this.#key) === this.#tab) {
      removeStored(this.#key);
    }
  };

  constructor(game: string) {
    this.#key = `chime.${game}`;
    this.#stopListening = onStoredElsewhere(() => this.#audio && readStored(this.#key) === null && this.#wake());
    window.addEventListener('pagehide', this.#giveUp);
    for (const press of PRESSES) {
      document.addEventListener(press, this.#wake, { capture: true, passive: true });
    }
    if (navigator.userActivation?.hasBeenActive) {
      this.#wake();
    }
  }

  play(): void {
    const audio = this.#audio;
    if (!audio || useSettings.getState().muted || (readStored(this.#key) ?? this.#tab) !== this.#tab) {
      return;
    }
    for (const { pitch, at } of NOTES) {
      ringNote(audio, pitch, at);
    }
  }

  close(): void {
    this.#stopListening();
    this.#giveUp();
    window.removeEventListener('pagehide', this.#giveUp);
    for (const press of PRESSES) {
      document.removeEventListener(press, this.#wake, { capture: true });
    }
    this.#audio?.close().catch(() => undefined);
  }
}
