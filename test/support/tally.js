import { appendFileSync } from 'node:fs';

/** Adds one runner's counts to the file that `.ci/run` sums, if it has named one. */
export function tally(passed, failed, skipped) {
  if (process.env.TALLY_FILE)
    appendFileSync(process.env.TALLY_FILE, `${passed} ${failed} ${skipped}\n`);
}

export const browserTally = {
  stop({ sessions }) {
    const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);
    const tests = sessions.flatMap(({ testResults }) => testsOf(testResults));
    const count = (wanted) => tests.filter(wanted).length;
    tally(
      count(({ passed }) => passed),
      count(({ passed, skipped }) => !passed && !skipped),
      count(({ skipped }) => skipped),
    );
  },
};

/** A reporter for `node --test`. */
export default async function* nodeTally(events) {
  const counts = { 'test:pass': 0, 'test:fail': 0, skipped: 0 };
  for await (const { type, data } of events) {
    if (type in counts && data.details.type !== 'suite') counts[data.skip ? 'skipped' : type]++;
  }
  tally(...Object.values(counts));
  yield '';
}
