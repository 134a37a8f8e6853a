/** Long work that pauses now and then, so that whoever runs it can do something else, or drop it. */
export type Steps<Value> = Generator<void, Value, void>;

/** A timer costs up to 4 ms, so steps run on for this long between two. */
const SLICE_MS = 20;

/** Runs the steps, and lets messages in between. Gives null if the signal aborts before the last. */
export async function runSteps<Value>(steps: Steps<Value>, signal?: AbortSignal): Promise<Value | null> {
  let sliceStart = performance.now();
  while (!signal?.aborted) {
    const step = steps.next();
    if (step.done) {
      return step.value;
    }
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
  }
  return null;
}
