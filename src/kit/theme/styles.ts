import { css } from 'lit';

// Private properties start with an underscore, so that none of a page's is inherited by accident.
export const theme = css`
  /* No piece is brighter than 80% in a dark theme, or a forced dark mode would turn it black. */
  .root {
    --_paper: light-dark(#fff, #0b0e1a);
    --_ink: light-dark(#1b2138, #eef1fb);
    --_tint: light-dark(#4a44d6, #9aa5ff);
    --_i: light-dark(#00a0c4, #2fd4ee);
    --_j: light-dark(#2468ff, #4f83ff);
    --_l: light-dark(#f56500, #ff9538);
    --_o: light-dark(#b88f00, #ffcb2b);
    --_s: light-dark(#0ca944, #47dc77);
    --_t: light-dark(#9d3cff, #bd6cff);
    --_z: light-dark(#f5223f, #ff5468);
    --_x: light-dark(#7f889e, #7d869c);
    --_well: var(--tetris-background, var(--_paper));
    --_text: var(--tetris-text-color, var(--_ink));
    --_accent: var(--tetris-accent, var(--_tint));
    --_grid: var(--tetris-grid-color, color-mix(in srgb, var(--_text) 7%, transparent));
    --_line: color-mix(in srgb, var(--_text) 16%, transparent);
    --_case: color-mix(in srgb, var(--_accent) 10%, var(--_well));
    /* Cards must be opaque to be read, even where the page makes the well transparent. */
    --_card: linear-gradient(var(--_well), var(--_well));
    --_soft: color-mix(in srgb, var(--_text) 74%, var(--_well));
    --_light: var(--tetris-edge-light, #ffffff80);
    --_dark: var(--tetris-edge-dark, #00000061);
    color: var(--_text);
  }

  /* Without "only", Chromium's forced dark mode would darken every bright piece. */
  .light {
    color-scheme: only light;
  }
  .dark,
  .retro,
  .auto[data-forced-dark] {
    color-scheme: only dark;
  }

  /* The switches of page-style.ts. An empty variable stands in for its colour. */
  .root {
    --_if-light: initial;
    --_if-dark: ;
  }
  .dark,
  .retro,
  .auto[data-dark] {
    --_if-light: ;
    --_if-dark: initial;
  }
  .scheme {
    position: absolute;
    width: 1px;
    color: CanvasText;
    transition: color 1ms;
  }
  .probe-font {
    font-family: initial;
  }
  [data-no-font] {
    font-family: system-ui, sans-serif;
  }
  .probe-forced-dark {
    color-scheme: light;
  }

  .retro {
    --_paper: #08130a;
    --_ink: #c4f7b4;
    --_tint: #7dff6b;
    --_i: #4fe3e0;
    --_j: #2f8f5b;
    --_l: #e8a92c;
    --_o: #d2dc3c;
    --_s: #62e84f;
    --_t: #9db4e8;
    --_z: #e8643a;
    --_x: #5d7d5c;
    --_corner: 0px;
  }

  /*
   * These are invalid, and so fall back, unless the page or the player has given a colour. On white
   * that colour is drawn as it is.
   */
  .root {
    --_shine: light-dark(#fff0, #fff);
    --_lit-i: color-mix(in srgb, var(--_own-i, var(--tetris-i)), var(--_shine) 30%);
    --_lit-j: color-mix(in srgb, var(--_own-j, var(--tetris-j)), var(--_shine) 30%);
    --_lit-l: color-mix(in srgb, var(--_own-l, var(--tetris-l)), var(--_shine) 30%);
    --_lit-o: color-mix(in srgb, var(--_own-o, var(--tetris-o)), var(--_shine) 30%);
    --_lit-s: color-mix(in srgb, var(--_own-s, var(--tetris-s)), var(--_shine) 30%);
    --_lit-t: color-mix(in srgb, var(--_own-t, var(--tetris-t)), var(--_shine) 30%);
    --_lit-z: color-mix(in srgb, var(--_own-z, var(--tetris-z)), var(--_shine) 30%);
    --_lit-x: color-mix(in srgb, var(--tetris-garbage), var(--_shine) 30%);
  }

  /* On white, a colour of 3:1 is dull. It stays as the rim, around a brighter face. */
  [part~='i'],
  .hue-i {
    color: var(--_own-i, var(--tetris-i, var(--_i)));
    --_face: var(--_lit-i, light-dark(#00e0ff, #fff6));
  }
  [part~='j'],
  .hue-j {
    color: var(--_own-j, var(--tetris-j, var(--_j)));
    --_face: var(--_lit-j, light-dark(#3292ff, #fff6));
  }
  [part~='l'],
  .hue-l {
    color: var(--_own-l, var(--tetris-l, var(--_l)));
    --_face: var(--_lit-l, light-dark(#ff8d00, #fff6));
  }
  [part~='o'],
  .hue-o {
    color: var(--_own-o, var(--tetris-o, var(--_o)));
    --_face: var(--_lit-o, light-dark(#ffc800, #fff6));
  }
  [part~='s'],
  .hue-s {
    color: var(--_own-s, var(--tetris-s, var(--_s)));
    --_face: var(--_lit-s, light-dark(#11ed5f, #fff6));
  }
  [part~='t'],
  .hue-t {
    color: var(--_own-t, var(--tetris-t, var(--_t)));
    --_face: var(--_lit-t, light-dark(#dc54ff, #fff6));
  }
  [part~='z'],
  .hue-z {
    color: var(--_own-z, var(--tetris-z, var(--_z)));
    --_face: var(--_lit-z, light-dark(#ff3058, #fff6));
  }
  [part~='garbage'],
  .hue-x {
    color: var(--tetris-garbage, var(--_x));
    --_face: var(--_lit-x, light-dark(#b2bedd, #fff6));
  }
`;

/** A tag keeps the page's font, and none of the text styles that would break its layout. */
export const plainText = css`
  .root {
    font-style: normal;
    font-weight: 400;
    letter-spacing: normal;
    word-spacing: normal;
    word-break: normal;
    text-align: start;
    text-align-last: auto;
    text-indent: 0;
    text-transform: none;
    text-shadow: none;
    white-space: normal;
    writing-mode: horizontal-tb;
  }
  /* Korean breaks between its words, and Japanese between its phrases where the browser knows them. */
  .root:lang(ko) {
    word-break: keep-all;
  }
  @supports (word-break: auto-phrase) {
    .root:lang(ja) {
      word-break: auto-phrase;
    }
  }
`;
