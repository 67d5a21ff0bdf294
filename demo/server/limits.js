/** Every limit of the server. docs/servers.md gives those that a user can meet. Times are in milliseconds. */
export const LIMITS = {
  // Rows in the database.
  scoresADay: 100_000,
  scores: 1_000_000,
  storedRooms: 200_000,
  storedMatches: 200_000,
  clubs: 10_000,
  clubMatches: 10_000,
  members: 100,
  /** With those who have been removed, whose results stand. */
  membersEver: 500,

  // What one process holds at once.
  openRooms: 2000,
  openClubs: 500,
  watchers: 20,
  clubVisitors: 300,
  /** With more checks waiting, a post to the contest is told to come again. */
  waitingChecks: 500,

  // For each address. A whole club may share one.
  postsAMinute: 20,
  clubsAMinute: 10,
  readsAMinute: 600,
  joinsAMinute: 600,

  /** How long a request may take to arrive, and a socket to say who it is. */
  requestTime: 10_000,
  /** How long a player may be away from a round at one time, and in all. */
  patience: 10_000,
  patienceInAll: 30_000,
  /** How long a player may be away between rounds. */
  seatTime: 180_000,
  /** How long a club's match waits for a member who has left before it began. */
  tableTime: 60_000,
};

/** @typedef {typeof LIMITS} Limits */
