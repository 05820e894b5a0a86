// A script of its own, small enough to arrive long before the game. It imports nothing.

/** The files that each link, language and `inspect` needs beyond the first download. The build fills it in. */
declare const PRELOADS: Record<string, string[]>;
declare const LANGUAGE_CODES: string[];

const language =
  navigator.languages.map((tag) => tag.split('-')[0]!).find((code) => LANGUAGE_CODES.includes(code)) ?? 'en';
const wanted = [language, location.search.match(/inspect/)?.[0], location.hash.match(/\w+/)?.[0]];

for (const [name, files] of Object.entries(PRELOADS)) {
  for (const href of wanted.includes(name) ? files : []) {
    const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
    document.head.append(Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }));
  }
}

/** The splash goes once the game has started, so until then any failure leaves a way on. */
function offerRetry(): void {
  const retry = document.querySelector<HTMLElement>('#splash button');
  if (!retry) return;
  retry.hidden = false;
  retry.addEventListener('click', () => location.reload());
  document.querySelector('#splash progress')?.remove();
}
addEventListener('error', ({ target }) => target instanceof HTMLScriptElement && offerRetry(), true);
addEventListener('unhandledrejection', offerRetry);
