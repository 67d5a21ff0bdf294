import { clubNight } from '../server/club-night.js';
import { withDatabase } from './server.js';

const [SIZE, KILLS] = [64, 12];
const cleanUps = [];

await withDatabase(async (database) => {
  const start = performance.now();
  try {
    const { matches, verdicts } = await clubNight(
      { after: (work) => cleanUps.push(work) },
      { size: SIZE, kills: KILLS, database },
    );
    const seconds = Math.round((performance.now() - start) / 1000);
    console.log(
      `${SIZE} members played ${matches} matches in ${seconds} s, through ${KILLS} kills.`,
    );
    console.log(`The standings equal all ${verdicts} verdicts that were shown.`);
  } finally {
    for (const work of cleanUps) work();
  }
});
