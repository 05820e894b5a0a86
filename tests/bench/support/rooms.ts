import { fork } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { WebSocket } from 'ws';
import { VERSION } from '../../../src/protocol/handshake.ts';
import { encodeClientMessage, type ClientMessage } from '../../../src/protocol/messages.ts';
import { joinRequest } from '../../online/support/player.ts';

/** The built command on loopback, with a probe in it. */
export async function startMeasuredServer(flags: string[] = [], command = 'dist/cli/main.js') {
  const child = fork(command, ['--port', '0', '--trust-proxy', ...flags], {
    execArgv: ['--import', pathToFileURL('tests/bench/support/server-probe.js').href],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [line] = await once(child.stdout!, 'data');
  return {
    url: /http:\S+/.exec(line)![0],
    usage: async () => (child.send('report'), (await once(child, 'message'))[0]),
    stop: () => (child.disconnect(), once(child, 'exit')),
  };
}

/** Builds the command whose Expeditions begin at their last battle, and returns its file. */
export async function buildLastBattleCommand(): Promise<string> {
  const outDir = 'dist/last-battle';
  const ssr = 'tests/bench/support/last-battle-command.ts';
  await build({ mode: 'command', logLevel: 'error', build: { ssr, outDir } });
  return `${outDir}/last-battle-command.js`;
}

/** Asks for a place, as if from `address`. */
export async function reservePlace(url: string, address: string, code?: string) {
  const body = JSON.stringify({ version: VERSION, ...joinRequest() });
  const headers = { 'X-Forwarded-For': address };
  const answer = await (await fetch(`${url}rooms${code ? `/${code}` : ''}`, { method: 'POST', body, headers })).json();
  if (answer.refused) throw new Error(`The server refused a player: ${answer.refused}`);
  return { code: answer.code as string, socket: url.replace('http', 'ws') + answer.socket };
}

/** A player's socket, with no battle behind it. */
export async function takePlace(place: { code: string; socket: string }) {
  const socket = new WebSocket(place.socket);
  await once(socket, 'message');
  return { code: place.code, socket, send: (message: ClientMessage) => socket.send(encodeClientMessage(message)) };
}
