/** The element that has focus, through shadow roots. */
export function focused() {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** A made-up key event, for layouts and timings that no driver can give. True if it was used. */
export function send(type, { timeStamp, ...init }) {
  const event = new KeyboardEvent(type, {
    bubbles: true,
    composed: true,
    cancelable: true,
    ...init,
  });
  if (timeStamp !== undefined) Object.defineProperty(event, 'timeStamp', { value: timeStamp });
  return !focused().dispatchEvent(event);
}

export function tap(init) {
  const used = send('keydown', init);
  send('keyup', init);
  return used;
}

const stops = [];
afterEach(() => stops.splice(0).forEach((stop) => stop.abort()));

/** A listener that lasts as long as the test. */
export function during(target, type, listener, options) {
  stops.unshift(new AbortController());
  target.addEventListener(type, listener, { ...options, signal: stops[0].signal });
}

/** Runs synchronous `work` with made-up time, timers and frames, on a display of `hertz`. */
export function withClock(hertz, work) {
  const { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame } = window;
  const period = 1000 / hertz;
  const due = new Map();
  let now = Math.ceil(performance.now());
  let lastId = 1e6;
  const schedule = (run, at) => due.set(++lastId, { run, at }) && lastId;
  const cancel = (id) => due.delete(id);
  performance.now = () => now;
  Object.assign(window, {
    setTimeout: (run, ms) => schedule(run, now + ms),
    requestAnimationFrame: (run) => schedule(run, (Math.floor(now / period + 1e-6) + 1) * period),
    clearTimeout: cancel,
    cancelAnimationFrame: cancel,
  });
  function pass(ms) {
    const end = now + ms;
    for (;;) {
      const [id, next] = [...due].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
      if (!next || next.at > end) break;
      due.delete(id);
      now = Math.max(now, next.at);
      next.run(now);
    }
    now = end;
  }
  try {
    return work({
      pass,
      /** Time goes by, and nothing runs. */
      stall: (ms) => (now += ms),
      down: (code, ago = 0) => send('keydown', { code, key: code, timeStamp: now - ago }),
      up: (code, ago = 0) => send('keyup', { code, key: code, timeStamp: now - ago }),
    });
  } finally {
    delete performance.now;
    Object.assign(window, {
      setTimeout,
      clearTimeout,
      requestAnimationFrame,
      cancelAnimationFrame,
    });
  }
}

/** Attributes for a game whose piece stays where it is put, however slow the machine. */
export const STILL = `rules='{"gravity": [3600000], "lockDelay": 60000}' das="1000" queue="TTTTTT"`;

export const SMALL = 'style="width: 240px; height: 280px"';

customElements.define(
  'shadow-box',
  class extends HTMLElement {
    fill(markup, mode = 'open') {
      const root = this.attachShadow({ mode });
      root.innerHTML = markup;
      return root;
    }
  },
);
