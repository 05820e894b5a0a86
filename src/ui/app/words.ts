import { effect, signal, type Signal } from '@preact/signals';
import { labelHomeScreenIcon } from '../../pwa/install.ts';
import type { Saves } from '../../storage/saves.ts';
import { LANGUAGES, chooseLanguage } from '../../text/languages.ts';
import { loadMessages } from '../../text/load.ts';
import type { Messages } from '../../text/messages.ts';
import { PART_NAMES, partsFor, type Part } from '../../text/parts.ts';
import { languageTag } from '../text/format.ts';

let words: Signal<Messages>;
/** The parts of the catalogue that are in `words`. */
let held: Part[] = ['title'];

/** The words of the chosen language. They change once the new ones have loaded. */
export async function followLanguage(saves: Saves): Promise<Signal<Messages>> {
  const chosen = () => chooseLanguage(saves.settings.language, navigator.languages);
  words = signal(await loadMessages(chosen(), held));

  async function changeLanguage() {
    const next = await loadMessages(chosen());
    if (next.language !== chosen()) return;
    held = PART_NAMES;
    words.value = next;
  }
  effect(() => {
    const { language, gameName } = words.value;
    document.documentElement.lang = LANGUAGES[language].tag;
    languageTag.value = LANGUAGES[language].tag;
    labelHomeScreenIcon(language, gameName);
    if (chosen() !== language) void changeLanguage();
  });
  return words;
}

async function loadPart(part: Part): Promise<void> {
  while (!held.includes(part)) {
    const [before, wanted] = [held, [...held, ...partsFor(part)]];
    const more = await loadMessages(words.peek().language, wanted);
    // Another part or language may have come meanwhile.
    if (held !== before) continue;
    held = wanted;
    words.value = more;
  }
}

/**
 * Waits for an `import()` and for the words that its code says, which the build puts in this part or one that comes with it.
 * The words of a plain `import()` come with the code that asks for it.
 */
export async function withWords<Module>(module: Promise<Module>, part: Part = 'rest'): Promise<Module> {
  const [loaded] = await Promise.all([module, loadPart(part)]);
  return loaded;
}
