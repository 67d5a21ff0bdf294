// The entry of dist/tetris-all.min.js.
import './match/index.js';
import './coach/index.js';
