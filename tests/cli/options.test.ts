import { expect, test } from 'vitest';
import { parseCommand } from '../../src/cli/options.ts';

const parse = (line: string) => parseCommand(line.split(' ').filter(Boolean));

test.each([
  ['', { port: 8080, host: '127.0.0.1' }],
  ['--port 0', { port: 0, host: '127.0.0.1' }],
  ['--host', { port: 8080, host: undefined }],
  ['--host --port=81', { port: 81, host: undefined }],
  [
    '--trust-proxy --max-rooms 7 --allow-origin https://a.example/game/ --allow-origin http://b.example:81',
    {
      port: 8080,
      host: '127.0.0.1',
      trustProxy: true,
      maxRooms: 7,
      allowedOrigins: ['https://a.example', 'http://b.example:81'],
    },
  ],
  [
    '--redis redis://127.0.0.1:6379 --public-address https://a.example/one',
    { port: 8080, host: '127.0.0.1', redis: 'redis://127.0.0.1:6379', publicAddress: 'https://a.example/one/' },
  ],
  ['--host ::1 --port 65535', { port: 65535, host: '::1' }],
])('"%s" serves', (line, options) => {
  expect(parse(line)).toEqual({ name: 'serve', options });
});

test.each([
  ['level a.txt', { name: 'level', file: 'a.txt' }],
  ['replay -- -a', { name: 'replay', file: '-a' }],
  ['level --help', { name: 'help' }],
  ['-v', { name: 'version' }],
])('"%s" is understood', (line, command) => {
  expect(parse(line)).toEqual(command);
});

test.each([
  ['--prot 1', "Unknown option '--prot'. See tank-battle --help."],
  ['--port', "'--port <value>' argument missing"],
  ['--port 65536', 'from 0 to 65535, not "65536"'],
  ['--port 8e1', 'not "8e1"'],
  ['--port=', 'not ""'],
  ['--port -1', "'--port'"],
  ['--redis localhost:6379', 'starts with redis:// or rediss://'],
  ['--public-address a.example', 'starts with http:// or https://'],
  ['--max-rooms 0', 'from 1 up, not "0"'],
  ['levle a.txt', 'Unknown command "levle"'],
  ['level', '"level" takes one file'],
  ['level a b', '"level" takes one file'],
  ['replay a --port 1', 'no options'],
])('"%s" is refused with its cause', (line, cause) => {
  expect(() => parse(line)).toThrow(cause);
});
