<script setup lang="ts">
import 'tetris-game-element';
import type { KeyMapInit, TetrisGame } from 'tetris-game-element';
import { ref, useTemplateRef } from 'vue';

const props = defineProps<{ rows: number; cols: number; startLevel: number; keyMap: KeyMapInit }>();
const emit = defineEmits<{ finished: [score: number] }>();

const game = useTemplateRef<TetrisGame>('game');
const score = ref(0);
const level = ref(props.startLevel);
</script>

<template>
  <p>
    <button @click="game?.start()">Start</button>
    <button @click="game?.pause()">Pause</button>
    Score <b id="score">{{ score }}</b>, level <b id="level">{{ level }}</b>
  </p>
  <tetris-game
    ref="game"
    :rows="rows"
    :cols="cols"
    :start-level="startLevel"
    :key-map="keyMap"
    @score-change="score = $event.detail.score"
    @level-change="level = $event.detail.level"
    @game-over="emit('finished', $event.detail.score)"
  />
</template>
