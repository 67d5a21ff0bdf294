import { css } from 'lit';

// A filled cell's colour is its `color`. Skins shade it, in proportions, so they suit any size.
export const skins = css`
  [part^='cell '] {
    /* On white, a colour of 3:1 is dull. It stays as the rim, around a brighter face. */
    --_face: light-dark(
      rgb(from currentColor calc(r * 1.4) calc(g * 1.4) calc(b * 1.4)),
      currentColor
    );
    --_inlay: linear-gradient(var(--_face) 25%, currentColor 170%) 50% /
      calc(100% - 2 * var(--_tg-seam)) calc(100% - 2 * var(--_tg-seam)) no-repeat;
    background: var(--_shading, none) padding-box;
    background-color: currentColor;
    border: solid transparent;
    border-width: 0 var(--_tg-seam) var(--_tg-seam) 0;
    border-radius: var(--_corner, 14%);
  }

  .gradient [part^='cell '] {
    --_shading: linear-gradient(160deg, light-dark(#fff0, #fff6), #fff0 48%, #0002), var(--_inlay);
  }

  :is(.bevel, .cubes) [part^='cell '] {
    border-radius: 0;
  }

  .bevel [part^='cell '] {
    --_shading: var(--_inlay);
    background-clip: border-box;
    border-width: max(1px, var(--_tg-cell) * 0.14);
    border-color: var(--_light) var(--_dark) var(--_dark) var(--_light);
  }

  /* A front, with a lit top and a shaded side that run off to the upper right. */
  .cubes [part^='cell '],
  .cubes .field::before {
    --_shading:
      linear-gradient(135deg, var(--_well) 12%, #0000 14% 86%, var(--_well) 88%),
      conic-gradient(
        at 74% 26%,
        var(--_light) 44deg,
        var(--_dark) 46deg 50%,
        #0000 0 75%,
        var(--_light) 0
      ),
      linear-gradient(200deg, var(--_face, #0000) 40%, #0002 140%);
    border-width: 0;
  }

  .cubes .middle {
    margin: 0 var(--_tg-cell) var(--_tg-cell);
  }
  .cubes .field::before {
    content: '';
    position: absolute;
    inset: calc(2 * var(--_tg-cell)) calc(-1 * var(--_tg-cell)) calc(-1 * var(--_tg-cell));
    z-index: -1;
    background: var(--_shading) var(--tetris-garbage, var(--_x));
    background-size: var(--_tg-cell) var(--_tg-cell);
  }

  .patterns [part^='cell '] {
    --_mark: #000000b8;
    --_shading: var(--_pattern, none) 50% / 70% 70% no-repeat, var(--_inlay);
  }
  .patterns [part~='i'] {
    --_pattern: linear-gradient(#0000 35%, var(--_mark) 0 65%, #0000 0);
  }
  .patterns [part~='j'] {
    --_pattern: linear-gradient(90deg, #0000 35%, var(--_mark) 0 65%, #0000 0);
  }
  .patterns [part~='l'] {
    --_pattern: radial-gradient(var(--_mark) 38%, #0000 44%);
  }
  .patterns [part~='o'] {
    --_pattern: radial-gradient(#0000 36%, var(--_mark) 42% 64%, #0000 70%);
  }
  .patterns [part~='s'] {
    --_pattern: linear-gradient(135deg, #0000 37%, var(--_mark) 40% 60%, #0000 63%);
  }
  .patterns [part~='z'] {
    --_pattern: linear-gradient(45deg, #0000 37%, var(--_mark) 40% 60%, #0000 63%);
  }
  .patterns [part~='t'] {
    --_pattern: conic-gradient(from 150deg at 50% 0, var(--_mark) 60deg, #0000 0);
  }

  .root .ghost [part] {
    background: color-mix(in srgb, currentColor 14%, transparent);
    border: max(1px, var(--_tg-cell) * 0.09) solid;
    margin: 0 var(--_tg-seam) var(--_tg-seam) 0;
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
