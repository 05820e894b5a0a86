import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { blankLevel, withRules } from '../../src/editor/reshaping.ts';
import { importLevel } from '../../src/levels/importers/import.ts';
import { encodeLevelLink } from '../../src/formats/level-link.ts';
import { openLevelFile, openLevelText } from '../../src/formats/open-level.ts';
import { readLevelText } from '../../src/levels/text.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { grid, gridOf, reasonOf, SAMPLE, SAMPLE_GRID } from './samples.ts';

const level = readLevelText(SAMPLE);
const refusalOf = (text: string) => reasonOf(() => importLevel(text));
const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
const withGrid = (change: (rows: string) => string) => SAMPLE.replace(SAMPLE_GRID, change);
const withEnemies = (list: string) => SAMPLE.replace('14 basic, 4 fast, 2 armour', list);

describe('text as people save and type it', () => {
  test.each(
    Object.entries({
      'Windows line ends': SAMPLE.replaceAll('\n', '\r\n'),
      'old Mac line ends': SAMPLE.replaceAll('\n', '\r'),
      'a byte order mark': `\ufeff${SAMPLE}`,
      'blank lines': SAMPLE.replaceAll('\n', '\n \n'),
      'indents and trailing spaces': SAMPLE.replace(/^.+$/gm, '\t $&\u3000'),
      'zero-width spaces': withGrid((rows) => rows.replaceAll('#', '#\u200b')),
      'e-mail quoting': SAMPLE.replace(/^/gm, '> '),
      'terminal colours': SAMPLE.replace(/^.+$/gm, '\u001b[1;31m$&\u001b[0m'),
      'a code fence': `Try this one!\n\`\`\`text\n${SAMPLE}\`\`\`\nSent from my phone`,
      'an e-mail signature': `${SAMPLE}-- \nAda\n2031-12-25\n555-1234`,
      'rules above, between and below': `---\n${SAMPLE.replace('\n\n', '\n---\n')}${'-'.repeat(40)}\n— Bo`,
      'web addresses': `https://example.com/a\n${SAMPLE}https://a.io/?b=\nwww.example.com`,
      'an e-mail address as long as a row': `${SAMPLE}ada1@example.com`,
      'a long title of map letters': withGrid((rows) => `The Little Dell Held 12\n${rows}`),
      'a rule of stars': SAMPLE + '*'.repeat(16),
      'a frame of stars': withGrid((rows) => ['*'.repeat(16), rows, '*'.repeat(16)].join('\n')),
      'a fence of tildes': `~~~\n${SAMPLE}~~~`,
      'a title of map letters': `Level 12\nTHE END\n# Stage 1\n我的关卡\n${SAMPLE}`,
      'the header below the grid': SAMPLE.split('\n\n').reverse().join('\n'),
      'small letters in the grid': withGrid((rows) => rows.toLowerCase()),
      'capitals in the header': withEnemies('14 Basic, 4 FAST, 2 Armour').replace('pace', 'PACE'),
      'full-width forms': withGrid(fullWidth).replace(/^(enemies|pace).*/gm, fullWidth),
      'a Chinese keyboard': withGrid((rows) => rows.replaceAll('.', '。').replaceAll('~', '～'))
        .replaceAll(': ', '：')
        .replaceAll(', ', '、'),
      'smart punctuation': withGrid((rows) => rows.replaceAll('...', '…').replaceAll('--', '—')),
      'a space after each cell': withGrid((rows) => rows.replace(/./g, '$& ')),
      armor: withEnemies('14 basic, 4 fast, 2 armor'),
      'times signs': withEnemies('14x basic; 4 × fast and 2*armour.'),
      'no commas': withEnemies('14 basic 4 fast 2armour'),
      'enemies over several lines': withEnemies('\n- 14 basic\n- 4 fast\n2 armour'),
      units: SAMPLE.replace('150', '150 %').replace('90', '90s'),
      'loosely spelt keys': SAMPLE.replace('player-speed:', 'Player speed =').replace('name-zh:', 'name_zh :'),
    }),
  )('reads like clean text with %s', (_, text) => {
    expect(importLevel(text)).toEqual({ level, notes: [] });
  });

  test.each([
    ['Goal: Hold for 1:30', 'goal: hold 90'],
    ['goal = hold (2 min)', 'goal: hold 120'],
    ['goal: hold 45s', 'goal: hold 45'],
    ['Boss: The Iron King', 'boss: king'],
    ['enemies: 2x Burning Fasts and 1 elite domed armor', 'enemies: 2 burning fast, 1 domed armour'],
    [
      'enemies: 2 snipers (spiked); 1 hover healing 3 blinking-basic',
      'enemies: 2 spiked sniper, 1 healing hover, 3 blinking basic',
    ],
    ['enemies:\n- 2 walling miners\n- 1 basic', 'enemies: 2 walling miner, 1 basic'],
    ['enemies: 2 Sappers, 3x snipers', 'enemies: 2 sapper, 3 sniper'],
  ])('reads %j as %j', (typed, clean) => {
    expect(importLevel(`${typed}\n${grid()}`).level).toEqual(readLevelText(`${clean}\n${grid()}`));
  });

  test('reads a map that was escaped for Markdown', () => {
    const rows = grid([2, 6, '**..*##~~']);
    expect(importLevel(rows.replace(/[*#~]/g, '\\$&')).level).toEqual(readLevelText(rows));
  });

  test('says so when a title looks like a setting', () => {
    expect(importLevel(`敌人：3 fast\n${SAMPLE}`).notes).toEqual([{ code: 'lineIgnored', line: '敌人:3 fast' }]);
  });

  test.each([
    ['PS: hi', 'PS: hi'],
    ['-- \nName: Ada', 'Name: Ada'],
  ])('reads past %j below the map, and says so', (after, line) => {
    expect(importLevel(SAMPLE + after)).toEqual({ level, notes: [{ code: 'lineIgnored', line }] });
  });

  test('says so when the last rows may be missing', () => {
    const whole = writeLevelText(readLevelText(gridOf(26, 26)));
    const cut = whole.trimEnd().split('\n').slice(0, -7).join('\n');
    const notes = [{ code: 'baseAdded', columns: 26, rows: 19 }];
    expect(importLevel(cut).notes).toEqual(notes);
    expect(importLevel(gridOf(26, 19)).notes).toEqual(notes);
    expect(importLevel(gridOf(26, 26)).notes).toEqual([]);
  });

  test('says so too of an Arena map, which has no base to miss', () => {
    const fields = readdirSync('src/levels/fields').map((name) => readFileSync(`src/levels/fields/${name}`, 'utf8'));
    const drawn = writeLevelText(withRules(blankLevel(), 'arena'));
    for (const whole of [drawn, ...fields.filter((text) => text.includes('rules: arena'))]) {
      expect(importLevel(whole).notes).toEqual([]);
      const cut = whole.trimEnd().split('\n').slice(0, -7).join('\n');
      expect(importLevel(cut).notes, whole).toMatchObject([{ code: 'startsAdded', rows: 19 }]);
    }
  });

  test('refuses an unknown key by name', () => {
    expect(refusalOf(`Author: Ada\n${SAMPLE}`)).toEqual({ code: 'unknownKey', key: 'author' });
  });
});

describe('a damaged row is never dropped', () => {
  const tall = (row: number, line: string) =>
    `${grid()}\n${grid()}`
      .split('\n')
      .with(row - 1, line)
      .join('\n');

  test.each([
    ['...x............', 'unknownCell', 4],
    ['EE:.............', 'unknownCell', 3],
    ['TTTTTTTTxTTTTTTT', 'unknownCell', 9],
    ['xxxxxxxxxxxxxx..', 'unknownCell', 1],
    ['.... ...........', 'unknownCell', 5],
    ['..o#.', 'unknownCell', 3],
    ['..##', 'rowLength', 5],
    ['---------------', 'rowLength', 16],
    ['.................', 'rowLength', 17],
  ])('%s, first, last or between', (line, code, column) => {
    for (const row of [1, 9, 32]) expect(refusalOf(`A title\n${tall(row, line)}`)).toMatchObject({ code, row, column });
  });

  test('nor are words between rows', () => {
    expect(refusalOf(tall(9, 'oops'))).toMatchObject({ code: 'unknownCell', row: 9, column: 1 });
  });
});

describe('files and pasted text', () => {
  const padded = (bytes: number) => SAMPLE + '\n'.repeat(bytes - new Blob([SAMPLE]).size);

  test('may be 256 KB and no more', async () => {
    expect((await openLevelFile(new Blob([padded(256 * 1024)]))).level).toEqual(level);
    const reason = { code: 'fileTooLarge', limit: 256 * 1024 };
    await expect(openLevelFile(new Blob([padded(256 * 1024 + 1)]))).rejects.toMatchObject({ reason });
    expect(refusalOf(padded(256 * 1024 + 1))).toMatchObject(reason);
  });

  test('in another encoding are refused as such', async () => {
    const file = new Blob([Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')]);
    await expect(openLevelFile(file)).rejects.toMatchObject({ reason: { code: 'notUtf8' } });
  });

  test('may hold a link', async () => {
    const message = `Try this:\nhttps://example.com/tanks/${await encodeLevelLink(level)}.\nGood luck`;
    expect((await openLevelText(message)).level).toEqual(level);
    await expect(openLevelText('#replay=abcd')).rejects.toMatchObject({ reason: { code: 'replayNotLevel' } });
  });

  test('may have a name that looks like a link', async () => {
    expect((await openLevelText(`name: #level=9\n${grid()}`)).level.name).toBe('#level=9');
  });

  test.each(['', 'Hello there', 'name: Nothing'])('with no map are refused: %j', (text) => {
    expect(refusalOf(text)).toEqual({ code: 'noMap' });
  });
});
