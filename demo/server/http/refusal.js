/** @import { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify' */

/** An error whose message is meant for the client. */
export class Refusal extends Error {
  /**
   * @param {number} statusCode
   * @param {string} message
   */
  constructor(statusCode, message) {
    super(message);
    this.statusCode = statusCode;
  }
}

/** Says nothing of the request itself, which the client should send again. */
export const busy = () => new Refusal(503, 'The server is busy.');

/** @type {Record<number, string>} */
const IN_PLAIN_WORDS = {
  400: 'This is not valid JSON.',
  413: 'This entry is too large.',
  415: 'Send JSON.',
};

/**
 * Every error is answered as `{error}`.
 * @param {FastifyInstance} app
 */
export function answerErrors(app) {
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'There is nothing here.');
  });
  app.setErrorHandler((/** @type {FastifyError} */ error, _, reply) => {
    const { statusCode = 500 } = error;
    const isOurs = error instanceof Refusal;
    const hasFailed = !isOurs && statusCode >= 500;
    if (hasFailed) console.error(error);
    if (statusCode === 503) reply.header('retry-after', '5');
    const message = hasFailed
      ? 'The server failed.'
      : isOurs
        ? error.message
        : (IN_PLAIN_WORDS[statusCode] ?? error.message);
    return reply.code(statusCode).send({ error: message });
  });
}

/**
 * For an address that reaches no route and no hook. Nothing else would close the socket of an upgrade.
 * @type {(error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void}
 */
export function refuseAddress({ statusCode = 400 }, { socket }, reply) {
  reply.raw.once('finish', () => socket.destroySoon());
  reply
    .code(statusCode)
    .header('connection', 'close')
    .send({ error: 'This address cannot be read.' });
}

/** A route's limit on requests from one address. */
export const perMinute = (/** @type {number} */ max) => ({
  rateLimit: { max, timeWindow: 60_000 },
});
