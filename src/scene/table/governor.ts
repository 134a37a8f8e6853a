import type { Graphics } from './graphics.ts';
import type { Tier } from './tableState.ts';

/** Seconds a frame. A display is taken for 60 Hz until it shows itself slower; a projector may have 24. */
const DISPLAY = { quickest: 1 / 60, slowest: 1 / 23 } as const;
/** A frame that takes this much longer than another is slower, and not just uneven. */
const SLACK = 1.15;
/** A step that makes frames no longer than this cost nothing. */
const FREE = 1.04;
/** Frames slower than this are felt, unless the display shows no more. */
const SLOW = 1 / 28;
/** A verdict takes this many frames, or this many seconds of slow ones. */
const SAMPLE = { frames: 24, seconds: 0.6, fewest: 3 } as const;
/** Samples until a step up is tried again. A change of tier stalls for a moment, so it waits far longer. */
const FIRST_WAIT = { pixels: 3, tier: 50 } as const;
/** One slow sample may be another program's doing. */
const SLOW_SAMPLES_TO_LEAVE_FINE = 2;
const LEAST_RATIO = 0.5;
const SOFTWARE_PIXELS = 640 * 360;
const PIXELS_STEP = 1.6;

export interface Screen {
  /** In CSS pixels. */
  readonly area: number;
  /** The pixel ratios of the display, and of a still picture. */
  readonly full: number;
  readonly still: number;
}

type Step = keyof typeof FIRST_WAIT;

/** Keeps a step up from being tried too often: each failure doubles the wait. */
class Backoff {
  #wait: number;
  #left = 0;

  constructor(wait: number) {
    this.#wait = wait;
  }

  get isOver(): boolean {
    return this.#left <= 0;
  }

  tick(): void {
    this.#left -= 1;
  }

  fail(): void {
    this.#left = this.#wait;
    this.#wait *= 2;
  }
}

/**
 * Chooses the tier, and the pixel ratio in motion, from the frame times that it is told. No browser tells the display's
 * rate, so it finds that out: where a step up costs no time, it was the display that held the frames back.
 */
export class Governor {
  /** The tier that the device has earned. */
  tier: Tier = 'cheap';
  /** How many pixels a frame in motion may have. */
  #pixels: number;
  readonly #mayBeFine: boolean;
  /** Slower frames are never put down to the display. Without a graphics card the drawing is what holds them back. */
  readonly #slowestDisplay: number;
  readonly #backoff = { pixels: new Backoff(FIRST_WAIT.pixels), tier: new Backoff(FIRST_WAIT.tier) };
  #display: number = DISPLAY.quickest;
  #times: number[] = [];
  #slowSamples = 0;
  /** The latest step up while it is not yet judged, and the frame time before it. */
  #trial: { readonly step: Step; readonly before: number } | null = null;

  constructor(graphics: Graphics) {
    this.#pixels = graphics === 'software' ? SOFTWARE_PIXELS : Number.POSITIVE_INFINITY;
    this.#mayBeFine = graphics === 'hardware';
    this.#slowestDisplay = graphics === 'hardware' ? DISPLAY.slowest : DISPLAY.quickest * SLACK;
  }

  ratioInMotion({ area, full }: Screen): number {
    return Math.min(Math.max(LEAST_RATIO, Math.sqrt(this.#pixels / area)), full);
  }

  record(seconds: number, drawn: Tier, screen: Screen): void {
    this.#times.push(seconds);
    const { length } = this.#times;
    const total = this.#times.reduce((sum, time) => sum + time, 0);
    if (length >= SAMPLE.frames || (total >= SAMPLE.seconds && length >= SAMPLE.fewest)) {
      const median = this.#times.sort((one, other) => one - other)[Math.floor(length / 2)] ?? 0;
      this.#times = [];
      this.#judge(median, drawn, screen);
    }
  }

  #judge(median: number, drawn: Tier, screen: Screen): void {
    this.#backoff.pixels.tick();
    this.#backoff.tier.tick();
    if (median * SLACK < this.#display) {
      this.#display = Math.max(median, DISPLAY.quickest);
    }
    // A new tier is drawn only after a rest, and cannot be judged before.
    const trial = this.#trial?.step === 'tier' && drawn !== 'fine' ? null : this.#trial;
    if (trial && !this.#keeps(trial.step, trial.before, median)) {
      this.#stepDown(trial.step, screen);
      this.#backoff[trial.step].fail();
      return;
    }
    const isSlow = median > Math.max(SLOW, this.#display * SLACK);
    this.#slowSamples = isSlow ? this.#slowSamples + 1 : 0;
    if (isSlow && drawn === 'fine' && this.tier === 'fine') {
      if (this.#slowSamples >= SLOW_SAMPLES_TO_LEAVE_FINE) {
        this.#stepDown('tier', screen);
        this.#backoff.tier.fail();
      }
    } else if (isSlow && this.ratioInMotion(screen) > LEAST_RATIO) {
      this.#stepDown('pixels', screen);
    } else if (median < this.#slowestDisplay) {
      this.#stepUp(median, screen);
    }
  }

  /** A step up from the display's own pace may use the time to spare. Any other must be free. */
  #keeps(step: Step, before: number, median: number): boolean {
    const hadTimeToSpare = before < this.#display * SLACK;
    const wasFree = median < before * (hadTimeToSpare ? SLACK : FREE);
    this.#trial = null;
    if (wasFree && !hadTimeToSpare) {
      this.#display = before;
    }
    // Whether the fine tier is too slow is left to more than one sample.
    return wasFree || (hadTimeToSpare && (step === 'tier' || median < SLOW));
  }

  #stepUp(before: number, screen: Screen): void {
    const step = this.ratioInMotion(screen) < screen.full ? 'pixels' : 'tier';
    if (!this.#backoff[step].isOver || (step === 'tier' && (!this.#mayBeFine || this.tier === 'fine'))) {
      return;
    }
    this.#trial = { step, before };
    if (step === 'tier') {
      this.tier = 'fine';
    } else {
      this.#scalePixels(PIXELS_STEP, screen);
    }
  }

  #stepDown(step: Step, screen: Screen): void {
    if (step === 'tier') {
      this.tier = 'cheap';
    } else {
      this.#scalePixels(1 / PIXELS_STEP, screen);
    }
  }

  #scalePixels(factor: number, screen: Screen): void {
    this.#pixels = screen.area * this.ratioInMotion(screen) ** 2 * factor;
  }
}
