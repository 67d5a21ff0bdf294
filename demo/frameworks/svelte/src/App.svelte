<script lang="ts">
  import Game from './Game.svelte';
  import Match from './Match.svelte';

  const LETTERS = { left: 'j', right: 'l', softDrop: 'k', rotateRight: 'i' };

  let rows = $state(16);
  let cols = $state(10);
  let startLevel = $state(2);
  let letters = $state(false);
  let shown = $state(true);
  let versus = $state(false);
  const results: number[] = $state([]);
</script>

<main>
  <h1>tetris-game in Svelte</h1>
  <label>Rows <input name="rows" type="number" min="4" bind:value={rows} /></label>
  <label>Columns <input name="cols" type="number" min="4" bind:value={cols} /></label>
  <label>Start level <input name="level" type="number" min="1" bind:value={startLevel} /></label>
  <label><input name="letters" type="checkbox" bind:checked={letters} /> IJKL keys</label>
  <label><input name="shown" type="checkbox" bind:checked={shown} /> Show the game</label>
  <label>
    <input name="versus" type="checkbox" bind:checked={versus} /> Play the bot, at that level
  </label>
  {#if versus}
    <Match level={startLevel} />
  {/if}
  {#if shown}
    <Game
      {rows}
      {cols}
      {startLevel}
      keyMap={letters ? LETTERS : {}}
      onfinished={(score) => results.push(score)}
    />
  {/if}
  <ol>
    {#each results as score}
      <li>{score} points</li>
    {/each}
  </ol>
</main>
