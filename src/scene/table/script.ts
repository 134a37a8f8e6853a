/** A piece of acting. Each `yield` waits for a frame, and is answered with the seconds that have passed. */
export type Script = Generator<void, void, number>;

/** Calls `show` each frame with the share of the time that has gone, ending on exactly 1. */
export function* during(seconds: number, show: (progress: number) => void = () => {}): Script {
  for (let elapsed = 0; elapsed < seconds; elapsed += yield) {
    show(elapsed / seconds);
  }
  show(1);
}

export function* until(isDone: () => boolean): Script {
  while (!isDone()) {
    yield;
  }
}

/** Starts and ends gently. */
export function ease(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** A value moved toward its goal by at most `step`. */
export function toward(value: number, goal: number, step: number): number {
  return Math.abs(goal - value) <= step ? goal : value + Math.sign(goal - value) * step;
}
