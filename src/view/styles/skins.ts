import { css } from 'lit';

// A filled cell's colour is its `color`. Skins shade it, in proportions, so they suit any size.
export const skins = css`
  [part^='cell '] {
    background: currentColor padding-box;
    border: solid transparent;
    border-width: 0 var(--_seam) var(--_seam) 0;
    border-radius: var(--_corner, 16%);
  }

  .gradient [part^='cell '] {
    background-image: linear-gradient(160deg, #ffffff59, #fff0 48%, #0000002b);
  }

  :is(.bevel, .cubes) [part^='cell '] {
    border-radius: 0;
  }

  .bevel [part^='cell '] {
    background-clip: border-box;
    border-width: max(1px, var(--_cell) * 0.14);
    border-color: var(--_light) var(--_dark) var(--_dark) var(--_light);
  }

  /* A front face, with a lit top and a shaded side that run off to the upper right. */
  .cubes [part^='cell '],
  .cubes .field::before {
    --_cube:
      conic-gradient(
        from 225deg at 78% 22%,
        #0000 45deg,
        var(--_light) 0 180deg,
        var(--_dark) 0 315deg,
        #0000 0
      ),
      linear-gradient(135deg, #ffffff2e, #0000001f);
    background-image: var(--_cube);
  }

  .cubes .field::before {
    content: '';
    position: absolute;
    inset: calc(2 * var(--_cell)) calc(-0.5 * var(--_cell)) calc(-0.5 * var(--_cell));
    background-color: var(--tetris-garbage, var(--_x));
    background-size: calc(var(--_cell) / 2) calc(var(--_cell) / 2);
    z-index: -1;
  }

  .patterns [part^='cell '] {
    --_mark: light-dark(#fff, #000000b8);
    background-image: var(--_pattern);
  }
  .patterns [part~='i'] {
    --_pattern: linear-gradient(#0000 38%, var(--_mark) 0 62%, #0000 0);
  }
  .patterns [part~='j'] {
    --_pattern: linear-gradient(90deg, #0000 38%, var(--_mark) 0 62%, #0000 0);
  }
  .patterns [part~='l'] {
    --_pattern: radial-gradient(var(--_mark) 30%, #0000 34%);
  }
  .patterns [part~='o'] {
    --_pattern: radial-gradient(#0000 27%, var(--_mark) 31% 48%, #0000 52%);
  }
  .patterns [part~='s'] {
    --_pattern: linear-gradient(135deg, #0000 41%, var(--_mark) 43% 57%, #0000 59%);
  }
  .patterns [part~='z'] {
    --_pattern: linear-gradient(45deg, #0000 41%, var(--_mark) 43% 57%, #0000 59%);
  }
  .patterns [part~='t'] {
    --_pattern: conic-gradient(from 150deg at 50% 18%, var(--_mark) 60deg, #0000 0);
  }

  .root .ghost [part] {
    background: color-mix(in srgb, currentColor 14%, transparent);
    border: max(1px, var(--_cell) * 0.07) solid;
    margin: 0 var(--_seam) var(--_seam) 0;
  }

  @media (forced-colors: active) {
    .field,
    .mini {
      forced-color-adjust: none;
    }
    .root {
      --_well: Canvas;
      --_line: CanvasText;
      --_grid: transparent;
      --_accent: Highlight;
    }
    .root [part^='cell '] {
      color: CanvasText;
      --_mark: Canvas;
    }
    .root .ghost [part] {
      color: Highlight;
    }
    .root .callout {
      color: CanvasText;
    }
  }
`;
