interface LanguageRow {
  /** What it calls itself, for the picker. */
  name: string;
  /** Its BCP 47 tag, for the page, numbers and dates. */
  tag: string;
  /** The field of a level that names it in this language, if level text has one. */
  levelName?: 'name' | 'nameZh';
}

/** Each key is the code that browsers report for a language, and the name of its catalogue in this folder. */
const ROWS = {
  en: { name: 'English', tag: 'en', levelName: 'name' },
  zh: { name: '中文', tag: 'zh-Hans', levelName: 'nameZh' },
  ru: { name: 'Русский', tag: 'ru' },
  pl: { name: 'Polski', tag: 'pl' },
  es: { name: 'Español', tag: 'es' },
  pt: { name: 'Português', tag: 'pt-BR' },
} satisfies Record<string, LanguageRow>;

export type Language = keyof typeof ROWS;

export const LANGUAGES: Record<Language, LanguageRow> = ROWS;
export const LANGUAGE_CODES = Object.keys(ROWS) as Language[];

export function chooseLanguage(setting: Language | 'auto', preferred: readonly string[]): Language {
  if (setting !== 'auto') return setting;
  return preferred.flatMap((tag) => LANGUAGE_CODES.filter((code) => code === tag.split('-')[0]))[0] ?? 'en';
}
