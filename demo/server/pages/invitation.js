import { html, nothing } from './lit.js';

const IS_LOCAL = /^(localhost|127\.|\[::1\])/.test(location.hostname);

/** A page that came over plain HTTP has no clipboard, and must copy a selection. */
async function copy({ currentTarget: button }) {
  const field = button.parentElement.querySelector('input');
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.classList.add('by-hand');
    field.select();
    if (!document.execCommand('copy')) return;
  }
  button.textContent = 'Copied';
  setTimeout(() => (button.textContent = 'Copy link'), 2000);
}

export const invitation = (address) =>
  html`<p id="invitation">
    <input id="link" readonly aria-label="The link to send" .value=${address} />
    <button id="copy" @click=${copy}>Copy link</button>
  </p>`;

export const localNote = IS_LOCAL
  ? html`<p class="note">
      This link works only on this computer. For others, start the server with --host.
    </p>`
  : nothing;
