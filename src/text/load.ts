import type { Language } from './languages.ts';
import type { Messages } from './messages.ts';

const CATALOGUES = import.meta.glob<Messages>('./*.json', { query: '?messages', import: 'default' });

export const loadMessages = (language: Language) => CATALOGUES[`./${language}.json`]!();
