import type { Language } from '../../text/languages.ts';

export { chooseLanguage, type Language } from '../../text/languages.ts';
export { loadMessages } from '../../text/load.ts';
export type { Messages } from '../../text/messages.ts';

export type Translated<Table> = Record<Language, Table>;

export const LANGUAGE_TAGS: Translated<string> = { en: 'en', zh: 'zh-Hans' };

/** Makes a table of both languages, and has the compiler check that the Chinese lacks nothing. */
export const translated = <Table>(en: Table, zh: NoInfer<Table>): Translated<Table> => ({ en, zh });

export const nameOf = (level: { name: string; nameZh: string }, language: Language) =>
  language === 'zh' ? level.nameZh || level.name : level.name || level.nameZh;
