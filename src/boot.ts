// A script of its own, small enough to arrive long before the game. It imports nothing.

// The build fills these in.
/** The files that each link, and `inspect`, needs beyond the first download. */
declare const PRELOADS: Record<string, string[]>;
/** The files of each language's parts, and the parts that each link reads. */
declare const CATALOGUES: Record<string, Record<string, string[]>>;
declare const PARTS_OF_LINKS: Record<string, string[]>;

const language = navigator.languages.map((tag) => tag.split('-')[0]!).find((code) => code in CATALOGUES) ?? 'en';
const link = Object.keys(PARTS_OF_LINKS).find((name) => name === location.hash.match(/\w+/)?.[0]);

for (const href of new Set([
  ...(link ? PARTS_OF_LINKS[link]! : ['title']).flatMap((part) => CATALOGUES[language]![part]!),
  ...(link ? PRELOADS[link]! : []),
  ...(location.search.includes('inspect') ? PRELOADS.inspect! : []),
])) {
  document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href, crossOrigin: '' }));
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
