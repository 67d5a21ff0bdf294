import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';

/**
 * What a screen reader is told has the focus, inside an element of the role `application`, whose
 * `aria-activedescendant` must be `focus-stop`. Orca takes an application for a document: it says
 * nothing as the focus lands on one, and keeps the arrow keys. For a toolbar in one it does both right.
 */
export const focusStop = (
  label: string,
  kind: string,
  describedBy: string,
  braille = '',
): TemplateResult =>
  html`<div
    id="focus-stop"
    class="unseen"
    role="toolbar"
    aria-roledescription=${kind}
    aria-label=${label}
    aria-braillelabel=${braille || nothing}
    aria-describedby=${describedBy || nothing}
  ></div>`;
