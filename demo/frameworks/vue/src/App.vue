<script setup lang="ts">
import { ref } from 'vue';
import Game from './Game.vue';
import Match from './Match.vue';

const LETTERS = { left: 'j', right: 'l', softDrop: 'k', rotateRight: 'i' };

const rows = ref(16);
const cols = ref(10);
const startLevel = ref(2);
const letters = ref(false);
const shown = ref(true);
const versus = ref(false);
const results = ref<number[]>([]);
</script>

<template>
  <main>
    <h1>tetris-game in Vue</h1>
    <label>Rows <input v-model="rows" name="rows" type="number" min="4" /></label>
    <label>Columns <input v-model="cols" name="cols" type="number" min="4" /></label>
    <label>Start level <input v-model="startLevel" name="level" type="number" min="1" /></label>
    <label><input v-model="letters" name="letters" type="checkbox" /> IJKL keys</label>
    <label><input v-model="shown" name="shown" type="checkbox" /> Show the game</label>
    <label
      ><input v-model="versus" name="versus" type="checkbox" /> Play the bot, at that level</label
    >
    <Match v-if="versus" :level="startLevel" />
    <Game
      v-if="shown"
      :rows
      :cols
      :start-level
      :key-map="letters ? LETTERS : {}"
      @finished="results.push($event)"
    />
    <ol>
      <li v-for="(score, index) in results" :key="index">{{ score }} points</li>
    </ol>
  </main>
</template>
