import { ringNote } from '../../device/chime.ts';
import { useSettings } from '../../device/settings.ts';

/** Wood rings at a few unrelated pitches, and the high ones die first. */
const MODES = [
  { ratio: 1, gain: 1, seconds: 0.07 },
  { ratio: 2.32, gain: 0.55, seconds: 0.04 },
  { ratio: 4.1, gain: 0.3, seconds: 0.018 },
] as const;
const LOUDEST = 0.16;
/** Knocks closer together than this would only add up to a buzz. */
const LEAST_GAP = 0.025;

const RECORDED = { pitch: 600, sampleRate: 44_100, attack: 0.001 } as const;

let audio: AudioContext | undefined;
let recording: AudioBuffer | undefined;
let latest = Number.NEGATIVE_INFINITY;

/** One knock, which is played faster or slower. A heap makes too many to build each from oscillators. */
function recordKnock(): AudioBuffer {
  const { pitch, sampleRate, attack } = RECORDED;
  const buffer = new AudioBuffer({ length: Math.ceil(MODES[0].seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  for (const { ratio, gain, seconds } of MODES) {
    for (let index = 0; index < seconds * sampleRate; index += 1) {
      const time = index / sampleRate;
      const loudness = gain * Math.min(1, time / attack) * 0.001 ** (time / seconds);
      samples[index] = (samples[index] ?? 0) + loudness * Math.sin(2 * Math.PI * pitch * ratio * time);
    }
  }
  return buffer;
}

/** A call or another app leaves iOS's context `interrupted`, which is not `suspended`. */
function wake(context: AudioContext): void {
  if (context.state !== 'running' && context.state !== 'closed') {
    context.resume().catch(() => {});
  }
}

function startAudio(): AudioContext {
  const context = new AudioContext();
  latest = Number.NEGATIVE_INFINITY;
  // Safari may refuse to resume but in answer to a press, and knocks come later, from an animation.
  for (const press of ['pointerup', 'touchend', 'keydown']) {
    document.addEventListener(press, () => wake(context), { capture: true, passive: true });
  }
  return context;
}

/** Null while nothing may be heard. */
function audible(): AudioContext | null {
  // Browsers refuse sound until the page has been touched.
  const touched = navigator.userActivation?.hasBeenActive ?? true;
  if (useSettings.getState().muted || document.hidden || !touched || typeof AudioContext === 'undefined') {
    return null;
  }
  audio = audio && audio.state !== 'closed' ? audio : startAudio();
  wake(audio);
  return audio;
}

/** A major scale in semitones, and the pitch that it starts on. */
const SCALE = { steps: [0, 2, 4, 5, 7, 9, 11], first: 392 } as const;

/** The note for a number that is counted, from 1. Each is a step higher than the one before. */
export function soundCount(number: number): void {
  const context = audible();
  const { steps, first } = SCALE;
  const octaves = Math.floor((number - 1) / steps.length) + (steps[(number - 1) % steps.length] ?? 0) / 12;
  if (context) {
    ringNote(context, first * 2 ** octaves);
  }
}

export type Knock = typeof knock;

/** A quiet wooden knock. `strength` runs from 0 to 1; a small piece is about 900 Hz, and a board 300. */
export function knock(strength: number, pitch: number): void {
  const context = audible();
  if (!context) {
    return;
  }
  const now = context.currentTime;
  if (now - latest < LEAST_GAP) {
    return;
  }
  latest = now;
  const detune = 0.93 + Math.random() * 0.14;
  recording ??= recordKnock();
  const source = new AudioBufferSourceNode(context, {
    buffer: recording,
    playbackRate: (pitch * detune) / RECORDED.pitch,
  });
  source.connect(new GainNode(context, { gain: LOUDEST * Math.min(1, strength) })).connect(context.destination);
  source.start();
}
