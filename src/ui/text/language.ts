import type { Language } from '../../text/languages.ts';

export type { Language };

export const translated = <Table>(en: Table, zh: NoInfer<Table>): Record<Language, Table> => ({ en, zh });
