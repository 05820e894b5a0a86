/** How this browser installs the game: by its own dialog, by Add to Home Screen, or only once opened elsewhere. */
export type InstallRoute = 'none' | 'prompt' | 'ios' | 'in-app-browser';

type InstallPrompt = Event & { prompt(): Promise<unknown> };

const IN_APP_BROWSER = /MicroMessenger|\bQQ\/|Weibo|DingTalk|Alipay|FBA[NV]|Instagram|\bLine\/|; wv\)/;

export const isInstalledOnIos = () =>
  'standalone' in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;

function routeWithoutPrompt(): InstallRoute {
  if (IN_APP_BROWSER.test(navigator.userAgent)) return 'in-app-browser';
  // An iPad calls itself a Mac, and only touch tells them apart.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 && !isInstalledOnIos()
    ? 'ios'
    : 'none';
}

/** Returns the function that opens the browser's install dialog. */
export function watchInstall(report: (route: InstallRoute) => void): () => Promise<void> {
  let offer: InstallPrompt | undefined;
  function setOffer(next?: InstallPrompt) {
    offer = next;
    report(offer ? 'prompt' : routeWithoutPrompt());
  }

  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault(); // The browser's own banner could cover a battle.
    setOffer(event as InstallPrompt);
  });
  addEventListener('appinstalled', () => setOffer());
  setOffer();

  return async () => {
    const answer = offer?.prompt();
    setOffer(); // An offer works once. After a refusal the browser makes another.
    await answer;
  };
}

/** Browsers take the icon's label from the manifest, of which the build makes one for each language, or from a meta tag. */
export function labelHomeScreenIcon(language: string, label: string): void {
  document.querySelector('link[rel="manifest"]')?.setAttribute('href', `./manifest.${language}.webmanifest`);
  document.querySelector('meta[name="apple-mobile-web-app-title"]')?.setAttribute('content', label);
}
