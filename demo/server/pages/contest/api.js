const PATIENCE = 8000;

/** The server has looked at the request, and sending it again would not help. */
export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Gets today's list, or posts an entry. Any error's message is fit for a player to read. */
export async function ask(entry) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(entry),
  };
  let response, answer;
  try {
    response = await fetch('scores', { signal: stop.signal, ...(entry && post) });
    answer = await response.json();
  } catch {
    // It hung, was cut off, or came from a proxy and not from the server.
  } finally {
    clearTimeout(timer);
  }
  if (response?.ok && answer?.scores) return answer;
  const isFinal =
    answer?.error &&
    ((response.status < 500 && response.status !== 429) || response.status === 507);
  if (isFinal) throw new Refused(response.status, answer.error);
  throw new Error(answer?.error ?? 'The server did not answer.');
}
