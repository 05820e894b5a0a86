import { expect, test } from 'vitest';
import { explain, type Explainable } from '../../src/formats/explain.ts';
import en from '../../src/text/en.json?messages';
import zh from '../../src/text/zh.json?messages';

test('a place is given in both languages', () => {
  const reason = { code: 'markerRepeated', marker: 'H', row: 3, column: 12 } as const;
  expect(explain(reason, en)).toBe('Map row 3, column 12: the base (H) appears a second time. There can be only one.');
  expect(explain(reason, zh)).toBe('地图第 3 行第 12 列：基地（H）重复了，只能有一个。');
});

test('a character that would not show is given by number', () => {
  expect(explain({ code: 'unknownCell', found: '\u001b', row: 1, column: 1 }, en)).toContain('U+001B');
});

test('every sentence is one plain line, whatever it quotes', () => {
  const text = '\u001b[2J\n\u202e';
  const numbers = {
    row: 1,
    column: 2,
    rows: 3,
    columns: 4,
    min: 5,
    max: 6,
    length: 7,
    expected: 8,
    count: 9,
    hours: 2,
  };
  const texts = { found: text, key: text, path: text, line: text, marker: '3', kind: 'fast', subject: 'level' };
  for (const code of Object.keys(en.refusals)) {
    const subject = { code, limit: 1024, ...numbers, ...texts } as Explainable;
    expect(explain(subject, en)).not.toMatch(/\p{C}|undefined|NaN|\p{Script=Han}/u);
    expect(explain(subject, zh)).not.toMatch(/\p{C}|undefined|NaN/u);
    expect(explain(subject, zh)).toMatch(/\p{Script=Han}/u);
  }
});

test('a long quotation is cut short', () => {
  expect(explain({ code: 'unknownRules', found: 'x'.repeat(9999) }, en)).toContain(`“${'x'.repeat(60)}…”`);
});
