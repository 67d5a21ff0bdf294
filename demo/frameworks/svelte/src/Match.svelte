<script lang="ts">
  import 'tetris-game-element/match';

  let { level }: { level: number } = $props();
  let tally = $state('');
</script>

<p id="tally">{tally}</p>
<tetris-match firstTo={1} {level} onmatch-over={({ detail }) => (tally = detail.wins.join(' to '))}>
  <tetris-game></tetris-game>
  <tetris-game autoplay></tetris-game>
</tetris-match>
