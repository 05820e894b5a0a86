import type { Language } from '../../text/languages.ts';

export { chooseLanguage, type Language } from '../../text/languages.ts';
export { loadMessages } from '../../text/load.ts';
export type { Messages } from '../../text/messages.ts';

export const LANGUAGE_TAGS = { en: 'en', zh: 'zh-Hans' };

export const translated = <Table>(en: Table, zh: NoInfer<Table>): Record<Language, Table> => ({ en, zh });
