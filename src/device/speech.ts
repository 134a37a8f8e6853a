import { create } from 'zustand';

/** Undefined in a browser that cannot speak. */
const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** A voice that is not on the device would send every sentence, with the players' names, to its maker. */
function localVoices(): SpeechSynthesisVoice[] {
  return synthesis?.getVoices().filter(({ localService }) => localService) ?? [];
}

/** Browsers load their voices late. */
const useVoices = create<readonly SpeechSynthesisVoice[]>(localVoices);
synthesis?.addEventListener('voiceschanged', () => useVoices.setState(localVoices(), true));

/** Android writes `hu_HU`. */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.replace('_', '-').toLowerCase();
}

/** Of those that speak the language, the device's own choice, or else one of the user's region. */
function voiceFor(voices: readonly SpeechSynthesisVoice[], language: string): SpeechSynthesisVoice | undefined {
  const speakers = voices.filter((voice) => tagOf(voice).split('-')[0] === language);
  return (
    speakers.find((voice) => voice.default) ??
    speakers.find((voice) => tagOf(voice) === navigator.language.toLowerCase()) ??
    speakers[0]
  );
}

export function useVoice(language: string): SpeechSynthesisVoice | undefined {
  return useVoices((voices) => voiceFor(voices, language));
}

export interface Spoken {
  /** The same for as long as the sentence stays, so that it is said once. */
  readonly key: string;
  readonly text: string;
}

/** Keeps a voice saying what is current. Nothing ever waits for it. */
export class Speaker {
  readonly #voice: SpeechSynthesisVoice;
  /** By key. The utterances are held, as Chromium drops the events of one that is collected. */
  readonly #unfinished = new Map<string, SpeechSynthesisUtterance>();
  #finished = new Set<string>();

  constructor(voice: SpeechSynthesisVoice) {
    this.#voice = voice;
  }

  /** Says those that it has not said yet, in order, and breaks off if it is behind with one that is not among them. */
  follow(sentences: readonly Spoken[]): void {
    const keys = sentences.map(({ key }) => key);
    this.#finished = new Set(keys.filter((key) => this.#finished.has(key)));
    if ([...this.#unfinished.keys()].some((key) => !keys.includes(key))) {
      this.stop();
    }
    for (const sentence of sentences) {
      if (!this.#finished.has(sentence.key) && !this.#unfinished.has(sentence.key)) {
        this.#say(sentence);
      }
    }
  }

  /** Drops whatever it was going to say, for this. */
  interrupt(text: string): void {
    this.#finished = new Set([...this.#finished, ...this.#unfinished.keys()]);
    this.stop();
    this.#say({ key: text, text });
  }

  stop(): void {
    this.#unfinished.clear();
    synthesis?.cancel();
  }

  #say({ key, text }: Spoken): void {
    const utterance = new SpeechSynthesisUtterance(text);
    const finish = (): void => {
      if (this.#unfinished.get(key) === utterance) {
        this.#unfinished.delete(key);
        this.#finished.add(key);
      }
    };
    Object.assign(utterance, { voice: this.#voice, lang: tagOf(this.#voice), onend: finish, onerror: finish });
    this.#unfinished.set(key, utterance);
    synthesis?.speak(utterance);
  }
}
