import { fork } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import type { Socket as Connection } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MAX_SEATS } from '../../src/game/setup.ts';
import { TICKS_PER_SECOND } from '../../src/game/units.ts';
import { openSocket } from '../../src/online/socket.ts';
import { VERSION } from '../../src/protocol/handshake.ts';
import { randomInputs } from '../game/invariants.ts';
import { BOT_NAMES, knockOf } from '../online/support/player.ts';
import { atMost, median, report } from './support/report.ts';

const LEAST_TICKS_A_SECOND = 59.5;
const MOST_MEGABYTES = 250;
const MOST_BYTES_DOWN = 1500;
const MOST_COST_RATIO = 1.5;

const ROUNDS = 5;
const WARM_UP_MS = 3000;
const TIMED_MS = 5000;

/** The server has a process to itself, and reports its own figures when asked. */
async function serve() {
  const { startServer } = await import('../../src/server/server.ts');
  const connections: Connection[] = [];
  subscribe('net.server.socket', ({ socket }: any) => connections.push(socket));
  const sum = (key: 'bytesRead' | 'bytesWritten') => connections.reduce((total, each) => total + each[key], 0);
  const server = await startServer({ siteFolder: 'public', port: 0, host: '127.0.0.1', trustProxy: true });

  process.on('disconnect', server.stop).on('message', () => {
    const { user, system } = process.cpuUsage();
    const [down, up, peak] = [sum('bytesWritten'), sum('bytesRead'), process.resourceUsage().maxRSS * 1024];
    process.send!({ at: performance.now(), cpu: (user + system) / 1000, down, up, peak });
  });
  process.send!(server.address.port);
}

/** Sends what a player's page sends, and counts the ticks that come back without running them. */
async function joinAsPlayer(url: string, code: string | undefined, room: number, seed: number) {
  const body = JSON.stringify({ version: VERSION, ...knockOf() });
  const headers = { 'X-Forwarded-For': `192.0.2.${room}` };
  const answer = await (await fetch(`${url}rooms${code ? `/${code}` : ''}`, { method: 'POST', body, headers })).json();
  if (answer.refused) throw new Error(`The server refused a player: ${answer.refused}`);

  const nextInputs = randomInputs(seed, 1);
  let [frames, sentAt, sent] = [0, 0, -1];
  let greet!: () => void;
  const greeted = new Promise<void>((resolve) => (greet = resolve));
  const socket = openSocket(url.replace('http', 'ws') + answer.socket, {
    onMessage(message) {
      if (message.type === 'lobby') greet();
      if (message.type !== 'inputs') return;
      player.ticks += message.inputs.length / MAX_SEATS;
      player.beats += 1;
    },
    onClose() {
      throw new Error('The server dropped a player');
    },
  });
  const player = {
    code: answer.code as string,
    ticks: 0,
    beats: 0,
    send: socket.send,
    frame() {
      const [input] = nextInputs();
      if (++frames % 15 === 0) socket.send({ type: 'ping', sentAt: 0 });
      if (input === sent && frames - sentAt < 6) return;
      [sent, sentAt] = [input, frames];
      socket.send({ type: 'input', tick: player.ticks + 4, input });
    },
    leave() {
      socket.send({ type: 'leave' });
      socket.close();
    },
  };
  await greeted;
  return player;
}

/**
 * On loopback a write also pays for waking its reader, which distant players would not cost, and which would weigh
 * most on the smallest load. So the players' process never sleeps.
 */
async function waitAwake(milliseconds: number) {
  for (const end = performance.now() + milliseconds; performance.now() < end;) await nextTurn();
}

async function measureAll() {
  const server = fork(import.meta.filename, ['serve']);
  const [port] = await once(server, 'message');
  const ask = async () => (server.send('report'), (await once(server, 'message'))[0]);

  async function measure(rooms: number, people: number) {
    const parties = [];
    for (let room = 1; room <= rooms; room++) {
      const party = [];
      while (party.length < people) {
        party.push(await joinAsPlayer(`http://127.0.0.1:${port}/`, party[0]?.code, room, room * 8 + party.length));
      }
      parties.push(party);
    }
    for (const [owner] of parties) {
      owner.send({ type: 'choose', choices: { bots: MAX_SEATS - people, skill: 'regular' } });
      owner.send({ type: 'start', botNames: BOT_NAMES });
    }
    const players = parties.flat();
    const frames = setInterval(() => players.forEach((player) => player.frame()), 1000 / TICKS_PER_SECOND);

    await waitAwake(WARM_UP_MS);
    const before = await ask();
    const beatsBefore = players[0].beats;
    const ticksBefore = players.map(({ ticks }) => ticks);
    await waitAwake(TIMED_MS);
    const after = await ask();
    const fewestTicks = Math.min(...players.map(({ ticks }, index) => ticks - ticksBefore[index]));
    clearInterval(frames);
    for (const player of players) player.leave();

    const perSecond = (amount: number) => amount / ((after.at - before.at) / 1000);
    const rounded = (figure: number) => Number(figure.toFixed(1));
    return {
      rooms,
      people,
      bots: MAX_SEATS - people,
      'ticks/s, slowest': rounded(perSecond(fewestTicks)),
      // Under 29, the machine is too busy: ticks are sent in larger batches, and the cost is understated.
      'sends/s': rounded(perSecond(players[0].beats - beatsBefore)),
      'CPU ms/s a room': rounded(perSecond(after.cpu - before.cpu) / rooms),
      'peak MB': Math.round(after.peak / 1e6),
      'B/s down': Math.round(perSecond(after.down - before.down) / players.length),
      'B/s up': Math.round(perSecond(after.up - before.up) / players.length),
    };
  }

  // The loads take turns, so that a busy spell weighs on both. The large one comes first, and warms the compiler.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push({ many: await measure(50, 8), few: await measure(5, 8) });
  console.table([...rounds.flatMap(({ many, few }) => [many, few]), await measure(50, 1)]);
  server.disconnect();

  const costs = ['few', 'many'].map((load) => median(rounds.map((round) => round[load]['CPU ms/s a room'])));
  const ratio = Math.max(...costs) / Math.min(...costs);
  const ofMany = (figure: string) => rounds.map(({ many }) => many[figure]);
  const ticks = median(ofMany('ticks/s, slowest'));
  const targets = [
    {
      measure: 'Ticks a second',
      result: ticks,
      target: `at least ${LEAST_TICKS_A_SECOND}`,
      met: ticks >= LEAST_TICKS_A_SECOND,
    },
    atMost('Megabytes', Math.max(...ofMany('peak MB')), MOST_MEGABYTES),
    atMost('Bytes a second to a player', Math.max(...ofMany('B/s down')), MOST_BYTES_DOWN),
    atMost('Cost of a room, 5 against 50', ratio, MOST_COST_RATIO),
  ];
  report(targets);
}

await (process.argv[2] === 'serve' ? serve() : measureAll());
