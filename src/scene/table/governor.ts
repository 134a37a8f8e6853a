import type { Graphics } from './graphics.ts';
import type { Tier } from './tableState.ts';

/** Median seconds a frame: faster than `quick` has time to spare, and slower than `slow` is felt. */
const FRAME = { quick: 1 / 52, slow: 1 / 28 } as const;
/** A verdict takes this many frames, or this many seconds of slow ones. */
const SAMPLE = { frames: 24, seconds: 0.6, fewest: 3 } as const;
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

/** Chooses the tier, and the pixel ratio in motion, from the frame times that it is told. */
export class Governor {
  /** The tier that the device has earned. */
  tier: Tier = 'cheap';
  /** How many pixels a frame in motion may have. */
  #pixels: number;
  #mayBeFine: boolean;
  #times: number[] = [];

  constructor(graphics: Graphics) {
    this.#pixels = graphics === 'software' ? SOFTWARE_PIXELS : Number.POSITIVE_INFINITY;
    this.#mayBeFine = graphics === 'hardware';
  }

  ratioInMotion({ area, full }: Screen): number {
    return Math.min(Math.max(LEAST_RATIO, Math.sqrt(this.#pixels / area)), full);
  }

  record(seconds: number, drawn: Tier, screen: Screen): void {
    this.#times.push(seconds);
    const { length } = this.#times;
    const total = this.#times.reduce((sum, time) => sum + time, 0);
    if (length < SAMPLE.frames && (total < SAMPLE.seconds || length < SAMPLE.fewest)) {
      return;
    }
    const median = this.#times.sort((one, other) => one - other)[Math.floor(length / 2)] ?? 0;
    const ratio = this.ratioInMotion(screen);
    const pixels = screen.area * ratio ** 2;
    this.#times = [];
    if (median > FRAME.slow && drawn === 'fine' && this.tier === 'fine') {
      // Never tried again: a change of tier stalls for a moment.
      this.tier = 'cheap';
      this.#mayBeFine = false;
    } else if (median > FRAME.slow) {
      this.#pixels = pixels / PIXELS_STEP;
    } else if (median < FRAME.quick && ratio < screen.full) {
      this.#pixels = pixels * PIXELS_STEP;
    } else if (median < FRAME.quick && this.#mayBeFine) {
      this.tier = 'fine';
    }
  }
}
