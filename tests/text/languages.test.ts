import { expect, test } from 'vitest';
import { chooseLanguage } from '../../src/text/languages.ts';

test.each([
  ['auto', ['zh-CN', 'en'], 'zh'],
  ['auto', ['zh-TW'], 'zh'],
  ['auto', ['en-GB', 'zh-CN'], 'en'],
  ['auto', ['ja', 'zh'], 'zh'],
  ['auto', ['fr'], 'en'],
  ['en', ['zh-CN'], 'en'],
])('the setting %s with the browser’s %j is %s', (setting, preferred, language) => {
  expect(chooseLanguage(setting, preferred)).toBe(language);
});
