// What rooms cost the server. ROUNDS sets how often each load is measured, and ONLY=arena or ONLY=runs picks one.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SEATS } from '../../src/game/setup.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { PING_MS } from '../../src/online/connection.ts';
import { isWorthSending } from '../../src/online/online-match.ts';
import { decodeServerMessage } from '../../src/protocol/messages.ts';
import { randomInputs } from '../game/invariants.ts';
import { BOT_NAMES } from '../online/support/player.ts';
import { atMost, median, report, rounded } from './support/report.ts';
import { buildLastBattleCommand, reservePlace, startMeasuredServer, takePlace } from './support/rooms.ts';

const [FEW, MANY] = [20, 200];
const RUNS = 100;
const MOST_OF_A_CORE = { arena: 70, runs: 60 };
const LEAST_TICKS_A_SECOND = 59.5;
const LEAST_SENDS_A_SECOND = 29;
const MOST_MEGABYTES = 250;
const MOST_BYTES_DOWN = 1500;

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const MOST_START_MS = 30_000;
const WARM_UP_MS = 3000;
const TIMED_MS = 6000;
const FRAMES_A_PING = (PING_MS * TICKS_PER_SECOND) / 1000;

type Server = Awaited<ReturnType<typeof startMeasuredServer>>;

const MODES = {
  arena: { seats: MAX_SEATS, mode: 'arena' },
  runs: { seats: 2, mode: 'expedition' },
} as const;
type Mode = (typeof MODES)[keyof typeof MODES];

let addresses = 0;

/** Everyone sends what a page sends. Only the owner reads, and counts ticks, so that one core can play them all. */
async function gather(server: Server, { seats, mode }: Mode, people: number) {
  const address = `2001:db8:${++addresses}::1`;
  const players = [await takePlace(await reservePlace(server.url, address))];
  const [owner] = players;
  while (players.length < people) players.push(await takePlace(await reservePlace(server.url, address, owner.code)));
  for (const { socket } of players.slice(1)) socket.pause();

  const nextInputs = randomInputs(addresses, people);
  const lastSent = players.map(() => ({ tick: 0, input: -1 }));
  let frames = addresses;
  const party = {
    ticks: 0,
    sends: 0,
    start() {
      owner.send({ type: 'choose', choices: { bots: seats - people, skill: 'regular', mode } });
      owner.send({ type: 'start', botNames: BOT_NAMES });
    },
    frame() {
      frames += 1;
      nextInputs().forEach((input, seat) => {
        if ((frames + seat) % FRAMES_A_PING === 0) players[seat].send({ type: 'ping', sentAt: 0 });
        if (!isWorthSending(input, frames, lastSent[seat])) return;
        lastSent[seat] = { tick: frames, input };
        players[seat].send({ type: 'input', tick: party.ticks + 4, input });
      });
    },
    leave() {
      if (players.some(({ socket }) => socket.readyState !== socket.OPEN)) throw new Error('A player was dropped');
      for (const { socket, send } of players) {
        socket.resume();
        send({ type: 'leave' });
      }
      return Promise.all(players.map(({ socket }) => once(socket, 'close')));
    },
  };
  owner.socket.on('message', (bytes: Buffer) => {
    const message = decodeServerMessage(bytes);
    if (message?.type !== 'inputs') return;
    party.ticks += message.inputs.length / seats;
    party.sends += 1;
  });
  return party;
}

async function measure(server: Server, mode: Mode, rooms: number, people: number = mode.seats) {
  const parties: Awaited<ReturnType<typeof gather>>[] = [];
  // Those who wait must not fall silent, since they answer no ping.
  const waiting = setInterval(() => parties.forEach((party) => party.frame()), 100);
  while (parties.length < rooms) parties.push(await gather(server, mode, people));
  clearInterval(waiting);
  for (const party of parties) party.start();

  // Players are spread over the frame, as real ones are, so the server wakes for few messages at a time.
  const began = performance.now();
  let turns = 0;
  const frames = setInterval(() => {
    const due = ((performance.now() - began) / 1000) * TICKS_PER_SECOND * rooms;
    for (const most = turns + rooms; turns < Math.min(due, most);) parties[turns++ % rooms].frame();
  }, 1);

  for (const end = began + MOST_START_MS; parties.some(({ ticks }) => ticks === 0); await sleep(100)) {
    if (performance.now() > end) throw new Error('Not every battle started');
  }
  await sleep(WARM_UP_MS);
  const before = await server.usage();
  const [ticksBefore, sendsBefore] = [parties.map(({ ticks }) => ticks), parties[0].sends];
  await sleep(TIMED_MS);
  const after = await server.usage();
  const ticks = median(parties.map(({ ticks }, room) => ticks - ticksBefore[room]));
  const sends = parties[0].sends - sendsBefore;
  clearInterval(frames);
  await Promise.all(parties.map((party) => party.leave()));
  await sleep(200);

  const perSecond = (amount: number) => amount / ((after.at - before.at) / 1000);
  return {
    mode: mode.mode,
    rooms,
    people,
    'ticks/s': rounded(perSecond(ticks)),
    // Under 29, the machine is too busy: ticks are sent in larger batches, and the cost is understated.
    'sends/s': rounded(perSecond(sends)),
    '% of a core': rounded(perSecond(after.cpu - before.cpu) / 10),
    'peak MB': Math.round(after.peak / 1e6),
    'B/s down': Math.round(perSecond(after.down - before.down) / (rooms * people)),
    'B/s up': Math.round(perSecond(after.up - before.up) / (rooms * people)),
  };
}

type Figures = Awaited<ReturnType<typeof measure>>;

const usual = (rounds: Figures[], figure: Exclude<keyof Figures, 'mode'>) =>
  median(rounds.map((round) => round[figure]));
const atLeast = (measure: string, result: number, least: number) => ({
  measure,
  result,
  target: `at least ${least}`,
  met: result >= least,
});

const targetsOf = (load: string, rounds: Figures[], mostOfACore: number) => [
  atLeast(`${load}: ticks a second`, usual(rounds, 'ticks/s'), LEAST_TICKS_A_SECOND),
  atLeast(`${load}: sends a second`, usual(rounds, 'sends/s'), LEAST_SENDS_A_SECOND),
  atMost(`${load}: per cent of one core`, usual(rounds, '% of a core'), mostOfACore),
];

const PARTS = {
  async arena() {
    const server = await startMeasuredServer(['--max-rooms', `${MANY}`]);
    const [many, few]: Figures[][] = [[], []];
    // The loads take turns, so that a busy spell weighs on both. The large one comes first, and warms the compiler.
    while (many.length < ROUNDS) {
      many.push(await measure(server, MODES.arena, MANY));
      few.push(await measure(server, MODES.arena, FEW));
    }
    console.table([...many, ...few, await measure(server, MODES.arena, MANY, 1)]);
    await server.stop();
    return [
      ...targetsOf(`${MANY} rooms of 8`, many, MOST_OF_A_CORE.arena),
      atMost('Megabytes', many.at(-1)['peak MB'], MOST_MEGABYTES),
      atMost('Bytes a second to a player', usual(many, 'B/s down'), MOST_BYTES_DOWN),
      atMost(
        `Cost of a room among ${MANY}, over that among ${FEW}`,
        usual(many, '% of a core') / MANY / (usual(few, '% of a core') / FEW),
        1,
      ),
    ];
  },
  async runs() {
    const server = await startMeasuredServer(['--max-rooms', `${RUNS}`], await buildLastBattleCommand());
    const rounds: Figures[] = [];
    while (rounds.length < ROUNDS) rounds.push(await measure(server, MODES.runs, RUNS));
    console.table(rounds);
    await server.stop();
    return targetsOf(`${RUNS} rooms in a run’s last battle`, rounds, MOST_OF_A_CORE.runs);
  },
};

const targets = [];
for (const name of process.env.ONLY?.split(',') ?? Object.keys(PARTS))
  targets.push(...(await PARTS[name as keyof typeof PARTS]()));
report(targets);
