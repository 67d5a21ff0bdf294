/** Work that can be put down at each `yield`. */
export type Work<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The page gets to draw and to hear keys after each `slice` ms. An abort rejects with its reason. */
export async function inSlices<Result>(
  work: Work<Result>,
  slice: number,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    for (const end = performance.now() + slice; performance.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}
