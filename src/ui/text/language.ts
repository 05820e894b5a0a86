import type { Settings } from '../../storage/settings.ts';
import type { messages } from './en.ts';

export type Language = 'en' | 'zh';

/** The words of the title and the battle. Screens that load on demand bring their own, as `Translated` tables. */
export type Messages = typeof messages;
export type Translated<Table> = Record<Language, Table>;

export const LANGUAGE_TAGS: Translated<string> = { en: 'en', zh: 'zh-Hans' };

export function chooseLanguage(setting: Settings['language'], preferred: readonly string[]): Language {
  if (setting !== 'auto') return setting;
  return preferred.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith('zh') ? 'zh' : 'en';
}

export async function loadMessages(language: Language): Promise<Messages> {
  const table = await (language === 'zh' ? import('./zh.ts') : import('./en.ts'));
  return table.messages;
}

/** Makes a table of both languages, and has the compiler check that the Chinese lacks nothing. */
export const translated = <Table>(en: Table, zh: NoInfer<Table>): Translated<Table> => ({ en, zh });

export const nameOf = (level: { name: string; nameZh: string }, language: Language) =>
  language === 'zh' ? level.nameZh || level.name : level.name || level.nameZh;
