import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test, vi } from 'vitest';
import { printReplay } from '../../src/cli/file-commands.ts';
import { replayChecksum } from '../../src/game/checksum.ts';
import { decodeReplayLink, encodeReplay, openReplayFile } from '../../src/replay/encoding.ts';
import { loadPlayback, seek } from '../../src/replay/playback.ts';
import { traceOf } from '../replay/battles.ts';
import { TRACES, PRINTOUTS, REPLAYS } from './files.ts';

const open = (path: string) => openReplayFile(new Blob([readFileSync(path)]));

test.each(REPLAYS)('%s can be watched to its checksum, opened as a link and shared again', async (path) => {
  const replay = await open(path);
  const playback = await loadPlayback(replay, async () => {});
  seek(playback, playback.ticks);
  expect(replayChecksum(playback.state)).toBe(replay.summary.checksum);
  expect(await decodeReplayLink(`#replay=${readFileSync(path).toString('base64url')}`)).toEqual(replay);
  expect(await openReplayFile(new Blob([await encodeReplay(replay)]))).toEqual(replay);
});

test.each(PRINTOUTS)('the command still prints %s', async (path) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await printReplay(path.replace(/out$/, 'tankreplay'));
  expect(`${log.mock.calls.join('\n')}\n`).toBe(readFileSync(path, 'utf8'));
  log.mockRestore();
});

const traces = TRACES.flatMap((path) =>
  Object.entries(JSON.parse(readFileSync(path, 'utf8'))).map(([name, trace]) => [
    `${dirname(path)}/${name}.tankreplay`,
    trace,
  ]),
);

test.each(traces)('%s passes through the same states', async (path, trace) => {
  expect(traceOf(await open(path))).toBe(trace);
});
