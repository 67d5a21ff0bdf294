import { css } from 'lit';

export const styles = css`
  /* It is seen only while a screen reader has put the focus on it. */
  .by-ear {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 9;
  }
  .root .by-ear:not(:focus),
  .root button.unseen {
    width: 1px;
    height: 1px;
    min-height: 0;
    padding: 0;
    border: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
