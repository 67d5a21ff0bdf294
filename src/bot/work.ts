/** Work that can be put down at each `yield`. */
export type Work<Result> = Generator<void, Result, void>;

/** Milliseconds of work between two chances for the page to draw and hear keys. */
const SLICE = 4;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Rejects with the signal's reason, if that is aborted first. */
export async function inSlices<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE; performance.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}
