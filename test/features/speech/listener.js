/** The better of two announced landings has the higher worth. It knows only the words. */
function worthOf(words, surface) {
  const number = (pattern) => Number(pattern.exec(words)?.[1] ?? 0);
  const [, first, last = first] = /^(?:\w, )?(\d+)(?: to (\d+))?/.exec(words);
  const top = number(/height (\d+)/);
  const under = surface.slice(first - 1, last);
  // A wall is as good a neighbour as one of the piece's own height.
  const steps = [surface[first - 2], surface[last]].map((height) =>
    Math.abs((height ?? top) - top),
  );
  return (
    3 * number(/clears (\d)/) -
    6 * number(/(\d+) hole/) -
    top -
    Math.min(...under) -
    (steps[0] + steps[1]) / 2
  );
}

/** Places one piece by ear. `press` presses a key, and gives what is then announced. */
export async function playByEar(press) {
  const surface = (await press('3')).split(',').map(Number);
  const sweep = async (isWanted) => {
    for (let turn = 0; turn < 4; turn++) {
      while (!/Wall|Blocked/.test(await press('ArrowLeft')));
      let words = `${await press('1')}, ${await press('2')}`.slice('T, '.length);
      for (; !/Wall|Blocked/.test(words); words = await press('ArrowRight'))
        if (isWanted(words)) return;
      await press('ArrowUp');
    }
  };
  let best = -Infinity;
  await sweep((words) => void (best = Math.max(best, worthOf(words, surface))));
  await sweep((words) => worthOf(words, surface) === best);
  return press(' ');
}
