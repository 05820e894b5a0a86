import { ENGLISH } from './en.ts';
import { CHINESE } from './zh.ts';
import type { Explainable } from './wording.ts';

/** One line for a refusal's reason, an import's note or a map's problem. Load this module on demand. */
export function explain(subject: Explainable, language: 'en' | 'zh'): string {
  const words = (language === 'zh' ? CHINESE : ENGLISH)[subject.code];
  return typeof words === 'string' ? words : (words as (particulars: Explainable) => string)(subject);
}
