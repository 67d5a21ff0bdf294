import { useState } from 'react';
import 'tetris-game-element/match';

export function Match({ level }: { level: number }) {
  const [tally, setTally] = useState('');

  return (
    <>
      <p id="tally">{tally}</p>
      <tetris-match
        firstTo={1}
        level={level}
        onmatch-over={({ detail }) => setTally(detail.wins.join(' to '))}
      >
        <tetris-game />
        <tetris-game autoplay />
      </tetris-match>
    </>
  );
}
