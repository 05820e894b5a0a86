import { LANGUAGES, type Language } from '../../../text/languages.ts';
import { dateOf } from './today.ts';

export const formatDay = (day: number, language: Language, parts: Intl.DateTimeFormatOptions = { dateStyle: 'long' }) =>
  dateOf(day).toLocaleDateString(LANGUAGES[language].tag, { ...parts, timeZone: 'UTC' });
