import { useRef, useState } from 'react';
import 'tetris-game-element';
import type { KeyMapInit, TetrisGame } from 'tetris-game-element';

interface Props {
  rows: number;
  cols: number;
  startLevel: number;
  keyMap: KeyMapInit;
  onFinished: (score: number) => void;
}

export function Game({ rows, cols, startLevel, keyMap, onFinished }: Props) {
  const game = useRef<TetrisGame>(null);
  const [score, setScore] = useState(0);
  const [level, setLevel] = useState(startLevel);

  return (
    <>
      <p>
        <button onClick={() => game.current?.start()}>Start</button>
        <button onClick={() => game.current?.pause()}>Pause</button>
        Score <b id="score">{score}</b>, level <b id="level">{level}</b>
      </p>
      <tetris-game
        ref={game}
        rows={rows}
        cols={cols}
        start-level={startLevel}
        keyMap={keyMap}
        onscore-change={(event) => setScore(event.detail.score)}
        onlevel-change={(event) => setLevel(event.detail.level)}
        ongame-over={(event) => onFinished(event.detail.score)}
      />
    </>
  );
}
