/** The server speaks at least every two seconds. */
const SILENCE = 4500;
const RETRY = 700;

/** A WebSocket that comes back by itself. Messages sent while it is down are dropped. */
export function connect(url, { onMessage, onDrop }) {
  let socket, watchdog;

  function drop({ code, reason }) {
    clearTimeout(watchdog);
    socket.onclose = socket.onmessage = null;
    socket.close();
    // From 4000 up, the server has said why it will not have us.
    const refusal = code >= 4000 ? reason : undefined;
    onDrop(refusal);
    if (!refusal) setTimeout(open, RETRY);
  }

  function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => drop({}), SILENCE);
  }

  function open() {
    socket = new WebSocket(url);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      expectNews();
      onMessage(JSON.parse(data));
    };
    expectNews();
  }

  open();
  return (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}
