import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SIDE } from '../../src/levels/limits.ts';
import { decodeServerMessage } from '../../src/protocol/messages.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { BOT_NAMES } from '../online/support/player.ts';
import { atMost, report } from './support/report.ts';
import { reservePlace, startMeasuredServer, takePlace } from './support/rooms.ts';

// One battle goes on while one other address does all that the limits let it, each kind of thing at once.

const MOST_GAP_MS = 100;
const HEAVY_USER = '192.0.2.1';

/** The largest field, all of it within reach, with its starts left for the server to find. */
const FIELD = `rules: arena\n\n${Array.from({ length: MAX_SIDE }, (_, row) => `${(row % 8 < 6 ? '.' : '#').repeat(MAX_SIDE)}\n`).join('')}`;
const LONGEST_NAME = 'x'.repeat(LIMITS.message - 100);

const times = <Result>(count: number, work: (index: number) => Result) =>
  Array.from({ length: count }, (_, index) => work(index));
type Player = Awaited<ReturnType<typeof takePlace>>;

const nextMessage = ({ socket }: Player, type: string) =>
  new Promise<any>((resolve, reject) => {
    socket.once('close', () => reject(new Error(`Dropped while waiting for ${type}, so the load was not the worst`)));
    socket.on('message', function onMessage(bytes: Buffer) {
      const message = decodeServerMessage(bytes);
      if (message?.type !== type) return;
      socket.off('message', onMessage);
      resolve(message);
    });
  });

/** Runs in a process of its own, so that its work does not delay the bystander's reading. */
async function useHeavily(url: string) {
  const { roomsPerAddress, requests, commands, heavyCommand, messages, queuedJobs } = LIMITS;
  const owners = await Promise.all(times(roomsPerAddress, () => reservePlace(url, HEAVY_USER).then(takePlace)));
  const places = await Promise.all(
    times(requests.burst - roomsPerAddress, (guest) =>
      reservePlace(url, HEAVY_USER, owners[guest % roomsPerAddress].code),
    ),
  );
  const players = [...owners];

  const steps = {
    async 'Choosing the largest field, over and over'() {
      for (const { send } of owners) {
        times(commands.burst / heavyCommand - 1, () =>
          send({ type: 'choose', choices: { field: FIELD, bots: 7, skill: 'veteran' } }),
        );
        send({ type: 'start', botNames: BOT_NAMES });
      }
      const syncs = await Promise.all(owners.map((owner) => nextMessage(owner, 'sync')));
      if (syncs.some(({ sync }) => sync.snapshot.field.rows !== MAX_SIDE)) throw new Error('The field was refused');
    },
    'Veteran bots on it in every room': () => sleep(5000),
    async 'Joining those battles'() {
      players.push(...(await Promise.all(places.map(takePlace))));
    },
    'Asking for snapshots'() {
      for (const { send } of players.slice(owners.length)) times(2, () => send({ type: 'resync' }));
    },
    'Sending inputs and pings'() {
      for (const { send } of players) {
        times(
          messages.burst / 2 - 20,
          (tick) => (send({ type: 'input', tick, input: 0 }), send({ type: 'ping', sentAt: 0 })),
        );
      }
    },
    Downloading: () =>
      Promise.all(
        times(queuedJobs, () => fetch(url, { headers: { 'X-Forwarded-For': HEAVY_USER } }).then((page) => page.text())),
      ),
    'Sending the longest commands'() {
      const profile = { name: LONGEST_NAME, colour: 0, hull: 'scout' } as const;
      for (const { send } of players) times(commands.burst / 2, () => send({ type: 'profile', profile }));
    },
    Leaving: () => players.forEach(({ send }) => send({ type: 'leave' })),
  };
  for (const [name, step] of Object.entries(steps)) {
    await step();
    await sleep(2000);
    process.send!(name);
  }
  process.disconnect();
}

async function measure() {
  const server = await startMeasuredServer();
  const bystander = await takePlace(await reservePlace(server.url, '192.0.2.2'));
  bystander.send({ type: 'choose', choices: { skill: 'rookie' } });
  bystander.send({ type: 'start', botNames: BOT_NAMES });
  await nextMessage(bystander, 'inputs');
  let [heardAt, gap] = [performance.now(), 0];
  const noteGap = () => (gap = Math.max(gap, performance.now() - heardAt));
  bystander.socket.on('message', () => (noteGap(), (heardAt = performance.now())));

  const rows: Record<string, { 'gap, ms': number; 'longest turn, CPU ms': number }> = {};
  await server.usage();
  const heavyUser = fork(import.meta.filename, [server.url]).on('message', async (step: string) => {
    const longestGap = Math.round(noteGap());
    gap = 0;
    rows[step] = { 'gap, ms': longestGap, 'longest turn, CPU ms': Math.round((await server.usage()).longestTurn) };
  });
  const [status] = await once(heavyUser, 'exit');
  await sleep(100);
  await server.stop();
  if (status !== 0) throw new Error('The heavy user did not get through every step');

  console.table(rows);
  report([
    atMost('A bystander’s longest gap, ms', Math.max(...Object.values(rows).map((row) => row['gap, ms'])), MOST_GAP_MS),
  ]);
}

await (process.argv[2] ? useHeavily(process.argv[2]) : measure());
