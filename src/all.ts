// The entry of dist/tetris-all.min.js.
import './tags/match/index.js';
import './tags/coach/index.js';
import './tags/panel/index.js';
import './tags/editor/index.js';
