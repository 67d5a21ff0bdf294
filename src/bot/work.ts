/** Work that can be put down at each `yield`. */
export type Work<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The same work, with a call at each of its pauses. */
export function* watched<Result>(work: Work<Result>, onPause: () => void): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    onPause();
    yield;
  }
}

/** Asked before each slice of work. It may make the work wait, or end it by a throw. */
export type Gate = () => void | Promise<void>;

/** The page gets to draw and to hear keys after each `slice` ms. */
export async function inSlices<Result>(
  work: Work<Result>,
  slice: number,
  gate?: Gate,
): Promise<Result> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    await gate?.();
    for (const end = performance.now() + slice; performance.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}
