import { css } from 'lit';

/** For text that only a screen reader gets. */
export const unseen = css`
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
  }
`;
