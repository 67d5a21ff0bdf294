<script setup lang="ts">
import 'tetris-game-element/match';
import { ref } from 'vue';

defineProps<{ level: number }>();

const tally = ref('');
</script>

<template>
  <p id="tally">{{ tally }}</p>
  <tetris-match :first-to="1" :level @match-over="tally = $event.detail.wins.join(' to ')">
    <tetris-game />
    <tetris-game autoplay />
  </tetris-match>
</template>
