import { expect, test } from 'vitest';
import { isInsecure, readCode, readRoomArgument, readServer, roomHash, serverOf } from '../../src/online/addresses.ts';

const PAGE = 'https://games.example/tank/';

test.each([
  ['tanks.example', 'https://tanks.example/'],
  [' wss://tanks.example/play ', 'https://tanks.example/play/'],
  ['ws://192.168.1.5:8080', 'http://192.168.1.5:8080/'],
  ['１９２.１６８.１.５：８０８０', 'https://192.168.1.5:8080/'],
  ['http://tanks.example/index.html?inspect#online', 'http://tanks.example/'],
  ['١٩٢.١٦٨.١.٥:٨٠٩٠', 'https://192.168.1.5:8090/'],
  ['tanks.example//play//', 'https://tanks.example/play/'],
  ['not a server', null],
  ['javascript://tanks.example', null],
  ['https://games.example@other.example', null],
  ['', null],
])('the server typed as "%s" is %s', (typed, server) => {
  expect(readServer(typed, PAGE)).toBe(server);
});

test('only an HTTPS page needs a secure server', () => {
  expect(isInsecure('http://tanks.example/', PAGE)).toBe(true);
  expect(isInsecure('https://tanks.example/', PAGE)).toBe(false);
  expect(isInsecure('http://tanks.example/', 'http://192.168.1.5/')).toBe(false);
});

test.each([null, 'https://tanks.example:8443/a/'])('a link to a room on %s reads back', (server) => {
  const address = { code: '12345678', server };
  expect(readRoomArgument(roomHash(address).slice('#room='.length), PAGE)).toEqual(address);
});

test.each(['', '1234567', '123456789', '12345678@', '12345678@%E0'])('"%s" is no room', (argument) => {
  expect(readRoomArgument(argument, PAGE)).toBe(null);
});

test.each([
  '1234 5678',
  '1234-5678',
  '１２３４　５６７８',
  '١٢٣٤ ٥٦٧٨',
  '\u200f۱۲۳۴۵۶۷۸',
  '१२३४५६७८',
  '๑๒๓๔๕๖๗๘',
  '၁၂၃၄၅၆၇၈',
])('"%s" is a code', (typed) => {
  expect(readCode(typed)).toBe('12345678');
});

test('a page opened with a slash too many still finds its server', () => {
  expect(serverOf('http://games.example//#friends')).toBe('http://games.example/');
});
