export const LIMITS = {
  roomsPerProcess: 100,
  roomsPerAddress: 20,
  /** A room in which nobody has touched anything for this long ends. */
  idleMs: 15 * 60_000,
  /** A phone suspends the game while its owner sends the link from another app, so a new room waits longer for them. */
  invitingMs: 3 * 60_000,
  /** How long a player who is ready waits for the other to choose and vote for a door. */
  choosingMs: 30_000,
  /** How many people a room remembers, with their progress or their removal. */
  knownPeople: 64,

  /** In bytes. */
  requestBody: 1024,
  message: 8 * 1024,
  /** What may wait to be sent to a client that does not read. */
  backlog: 1024 * 1024,

  /** By address, which a whole party may share. A guess is a request for a room that turns out not to exist. */
  requests: { burst: 120, perSecond: 4 },
  guesses: { burst: 20, perSecond: 1 / 6 },
  /** Commands and downloads that wait their turn. */
  queuedJobs: 500,
  /** What its rooms may take of each round of ticks. Twenty usual ones take about 2. */
  tickShareMs: 12,
  /** By connection. A stalled one delivers several seconds' messages at once. */
  messages: { burst: 600, perSecond: 120 },
  /** By player, and so not renewed by reconnecting. */
  commands: { burst: 120, perSecond: 15 },
  /** What a command costs, instead of 1, when it makes the server read a level or send a snapshot. */
  heavyCommand: 8,
};
