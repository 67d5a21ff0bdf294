<script lang="ts">
  import 'tetris-game-element';
  import type { KeyMapInit, TetrisGame } from 'tetris-game-element';

  interface Props {
    rows: number;
    cols: number;
    startLevel: number;
    keyMap: KeyMapInit;
    onfinished: (score: number) => void;
  }

  let { rows, cols, startLevel, keyMap, onfinished }: Props = $props();
  let game: TetrisGame;
  let score = $state(0);
  let level = $state(1);
</script>

<p>
  <button onclick={() => game.start()}>Start</button>
  <button onclick={() => game.pause()}>Pause</button>
  Score <b id="score">{score}</b>, level <b id="level">{level}</b>
</p>
<tetris-game
  bind:this={game}
  {rows}
  {cols}
  start-level={startLevel}
  {keyMap}
  onscore-change={(event) => (score = event.detail.score)}
  onlevel-change={(event) => (level = event.detail.level)}
  ongame-over={(event) => onfinished(event.detail.score)}
></tetris-game>
