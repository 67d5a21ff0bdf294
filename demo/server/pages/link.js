import { tab, token } from './identity.js';

/** The server speaks at least every two seconds. */
const SILENCE = 4500;
const RETRY = 700;

/** A WebSocket that comes back by itself. Messages sent while it is down are dropped. */
export class Link {
  #url;
  #owner;
  #socket;
  #timer;

  /** `owner` has `onMessage` and `onDrop`, and may have `watches` to ask for no seat. */
  constructor(path, owner) {
    this.#url = new URL(path, location.href).href.replace('http', 'ws');
    this.#owner = owner;
    this.#open();
  }

  /** Returns whether it was sent. */
  send(message) {
    const isOpen = this.#socket.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket.send(JSON.stringify(message));
    return isOpen;
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #open() {
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = () => this.send({ type: 'hello', token, tab, watches: this.#owner.watches });
    socket.onclose = (event) => this.#drop(event);
    socket.onmessage = ({ data }) => {
      this.#expectNews();
      this.#owner.onMessage(JSON.parse(data));
    };
    this.#expectNews();
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#drop({}), SILENCE);
  }

  #drop({ code, reason }) {
    // From 4000 up, the server has said why it will not have us.
    const refusal = code >= 4000 ? reason : undefined;
    this.close();
    if (!refusal) this.#timer = setTimeout(() => this.#open(), RETRY);
    this.#owner.onDrop(refusal);
  }
}
