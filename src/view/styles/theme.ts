import { css } from 'lit';

// Private properties start with an underscore, so that none of a page's is inherited by accident.
export const theme = css`
  .root {
    --_paper: light-dark(#fff, #0b0e1a);
    --_ink: light-dark(#1b2138, #eef1fb);
    --_tint: light-dark(#4a44d6, #9aa5ff);
    --_i: light-dark(#00a0c4, #2fd4ee);
    --_j: light-dark(#2468ff, #4f83ff);
    --_l: light-dark(#f56500, #ff9538);
    --_o: light-dark(#b88f00, #ffd53e);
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
    --_card: linear-gradient(var(--_well), var(--_well)) var(--_paper);
    --_soft: color-mix(in srgb, var(--_text) 74%, var(--_well));
    --_light: var(--tetris-edge-light, #ffffff80);
    --_dark: var(--tetris-edge-dark, #00000061);
    color: var(--_text);
  }

  .light {
    color-scheme: light;
  }
  .dark,
  .retro {
    color-scheme: dark;
  }

  .retro {
    --_paper: #08130a;
    --_ink: #c4f7b4;
    --_tint: #7dff6b;
    --_i: #9bffd2;
    --_j: #35a865;
    --_l: #e8b93c;
    --_o: #f0ff94;
    --_s: #62e84f;
    --_t: #2fc9b0;
    --_z: #e88a3a;
    --_x: #5d7d5c;
    --_corner: 0px;
  }

  [part~='i'] {
    color: var(--_own-i, var(--tetris-i, var(--_i)));
  }
  [part~='j'] {
    color: var(--_own-j, var(--tetris-j, var(--_j)));
  }
  [part~='l'] {
    color: var(--_own-l, var(--tetris-l, var(--_l)));
  }
  [part~='o'] {
    color: var(--_own-o, var(--tetris-o, var(--_o)));
  }
  [part~='s'] {
    color: var(--_own-s, var(--tetris-s, var(--_s)));
  }
  [part~='t'] {
    color: var(--_own-t, var(--tetris-t, var(--_t)));
  }
  [part~='z'] {
    color: var(--_own-z, var(--tetris-z, var(--_z)));
  }
  [part~='garbage'] {
    color: var(--tetris-garbage, var(--_x));
  }
`;
