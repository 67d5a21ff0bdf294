import { busy, perMinute, Refusal } from '../http/refusal.js';
import { BAD_NAME, readName } from '../names.js';
import { Scores } from './scores.js';

/** @import { FastifyInstance } from 'fastify' */
/** @import { Limits } from '../limits.js' */
/** @import { Database } from '../storage/database.js' */
/** @import { Verifier } from '../verifier/verifier.js' */

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A game begun before midnight counts for its day, if it is posted within this long after. */
const GRACE = HOUR;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);
/** @param {string} date */
const setupFor = (date) => ({ mode: 'ultra', seed: `daily-${date}` });

/**
 * @param {FastifyInstance} app
 * @param {{ database: Database, verifier: Verifier, limits: Limits, now: () => number }} parts
 */
export function contestRoutes(app, { database, verifier, limits, now }) {
  const scores = new Scores(database, limits);

  /** @param {string} date */
  const listOf = (date) => ({ date, setup: setupFor(date), scores: scores.topTen(date) });

  /** @param {string} replay */
  async function verify(replay) {
    if (verifier.waiting > limits.waitingChecks) throw busy();
    const finding = await verifier
      .verify({ replay, expected: { mode: 'ultra' }, wantsPlacements: true })
      .catch((failure) => {
        console.error(failure);
        throw busy();
      });
    if (!finding.game) throw new Refusal(422, finding.error);
    return { ...finding.game, placements: finding.placements };
  }

  app.get('/scores', { config: perMinute(limits.readsAMinute) }, () => {
    const time = now();
    return { ...listOf(dateAt(time)), endsIn: DAY - (time % DAY) };
  });

  // A bad name is a 400, which the page lets the player correct. A bad game is a 422, which is final.
  app.post('/scores', { config: perMinute(limits.postsAMinute) }, async ({ body }) => {
    const { name: typed, replay } = Object(body);
    const name = readName(typed);
    if (!name) throw new Refusal(400, BAD_NAME);
    if (typeof replay !== 'string') throw new Refusal(422, 'This replay is not text.');
    const openDates = [now(), now() - GRACE].map(dateAt);
    const { setup, reason, ...result } = await verify(replay);
    const date = openDates.find((each) => setupFor(each).seed === setup.seed);
    if (!date) throw new Refusal(422, "This game does not have today's pieces.");
    if (reason === null) throw new Refusal(422, 'This game is not finished.');
    const id = await scores.enter({ ...result, date, name, replay });
    const list = listOf(date);
    return { ...list, place: list.scores.findIndex((row) => row.id === id) + 1 || null };
  });
}
