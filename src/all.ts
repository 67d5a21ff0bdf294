// The entry of dist/tetris-all.min.js.
import './match/index.js';
import './viewer/index.js';
