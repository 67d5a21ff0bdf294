import { useState } from 'react';
import { Game } from './Game';
import { Match } from './Match';

const LETTERS = { left: 'j', right: 'l', softDrop: 'k', rotateRight: 'i' };

export function App() {
  const [rows, setRows] = useState(16);
  const [cols, setCols] = useState(10);
  const [startLevel, setStartLevel] = useState(2);
  const [letters, setLetters] = useState(false);
  const [shown, setShown] = useState(true);
  const [versus, setVersus] = useState(false);
  const [results, setResults] = useState<number[]>([]);

  return (
    <main>
      <h1>tetris-game in React</h1>
      <label>
        Rows{' '}
        <input
          name="rows"
          type="number"
          min="4"
          defaultValue={rows}
          onChange={(event) => setRows(Number(event.target.value))}
        />
      </label>
      <label>
        Columns{' '}
        <input
          name="cols"
          type="number"
          min="4"
          defaultValue={cols}
          onChange={(event) => setCols(Number(event.target.value))}
        />
      </label>
      <label>
        Start level{' '}
        <input
          name="level"
          type="number"
          min="1"
          defaultValue={startLevel}
          onChange={(event) => setStartLevel(Number(event.target.value))}
        />
      </label>
      <label>
        <input
          name="letters"
          type="checkbox"
          checked={letters}
          onChange={() => setLetters(!letters)}
        />{' '}
        IJKL keys
      </label>
      <label>
        <input name="shown" type="checkbox" checked={shown} onChange={() => setShown(!shown)} />{' '}
        Show the game
      </label>
      <label>
        <input name="versus" type="checkbox" checked={versus} onChange={() => setVersus(!versus)} />{' '}
        Play the bot, at that level
      </label>
      {versus && <Match level={startLevel} />}
      {shown && (
        <Game
          rows={rows}
          cols={cols}
          startLevel={startLevel}
          keyMap={letters ? LETTERS : {}}
          onFinished={(score) => setResults((earlier) => [...earlier, score])}
        />
      )}
      <ol>
        {results.map((score, index) => (
          <li key={index}>{score} points</li>
        ))}
      </ol>
    </main>
  );
}
