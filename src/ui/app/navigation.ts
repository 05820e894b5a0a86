import { computed, signal } from '@preact/signals';
import type { App, Destinations, Screen } from './app.ts';
import type { Overlays } from './overlays.ts';

export type Navigation = ReturnType<typeof createNavigation>;

/** The stack of screens, and the only ways to change it. */
export function createNavigation(title: Screen, destinations: Destinations, overlays: Overlays) {
  const screens = signal<readonly Screen[]>([title]);
  const backSteps = signal<readonly (() => void)[]>([]);
  let latestVisit: { address: string } | undefined;

  const top = () => screens.peek().at(-1)!;
  const below = (screen: Screen) => screens.peek().slice(0, Math.max(screens.peek().indexOf(screen), 1));

  function show(next: readonly Screen[]) {
    if (next.at(-1) === top()) return;
    overlays.cancelQuestion();
    const notice = overlays.notice.peek();
    if (!notice?.action && !notice?.lasting) overlays.notice.value = null;
    screens.value = next;
  }

  function closeFrom(screen: Screen) {
    if (screens.peek().includes(screen)) show(below(screen));
  }

  function returnTo(screen: Screen) {
    const place = screens.peek().indexOf(screen);
    if (place >= 0) show(screens.peek().slice(0, place + 1));
  }

  async function back() {
    const screen = top();
    const step = overlays.question.peek() ? overlays.cancelQuestion : backSteps.peek().at(-1);
    if (step) step();
    else if (!screen.canLeave || (await screen.canLeave())) closeFrom(screen);
  }

  /** On a slow network there is time to tap again, or to go elsewhere. Only the newest wish is met. */
  async function visit(app: App, address: string) {
    const [name = '', ...argument] = address.split('=');
    if (!Object.hasOwn(destinations, name)) return;
    const [from, thisVisit] = [top(), (latestVisit = { address })];
    try {
      const destination = await destinations[name]!();
      if (thisVisit === latestVisit && from === top()) await destination.enter(app, argument.join('='));
    } finally {
      if (thisVisit === latestVisit) latestVisit = undefined;
    }
  }

  let links = Promise.resolve();
  let latestLink = '';

  /** Links from outside open one at a time, so that an older one that is slow to read never covers a newer. */
  function followLink(app: App, address: string): Promise<void> {
    latestLink = address;
    latestVisit = undefined;
    overlays.cancelQuestion();
    const follow = async () => {
      if (address === latestLink) await openLink(app, address);
    };
    return (links = links.then(follow, follow));
  }

  async function openLink(app: App, address: string) {
    if (!Object.hasOwn(destinations, address.split('=')[0]!)) return;
    for (const screen of [...screens.peek()].reverse()) {
      if (!screen.canLeave) continue;
      if (screen.hash === `#${address}`) return returnTo(screen);
      if (!(await screen.canLeave(address))) return;
      closeFrom(screen);
    }
    await visit(app, address);
  }

  return {
    screens,
    /** How many times Back has something to do before it leaves the game. */
    depth: computed(() => {
      const asks = overlays.question.value || screens.value.at(-1)!.canLeave;
      return screens.value.length - 1 + backSteps.value.length + (asks ? 1 : 0);
    }),
    hash: () => screens.value.at(-1)!.hash ?? screens.value.filter((screen) => screen.sharesHash).at(-1)?.hash ?? '',
    /** The address of the screen that is loading, if one is. */
    wantedAddress: () => latestVisit?.address,
    visit,
    followLink,
    actions: {
      open(screen: Screen) {
        // One battle follows another in its place, and a screen asked for twice while it loaded opens once.
        const repeats = !screen.hash && screen.name === top().name;
        show([...(repeats ? below(top()) : screens.peek()), screen]);
      },
      replace: (screen: Screen) => show([...below(top()), screen]),
      close: () => closeFrom(top()),
      back: () => void back(),
      returnTo,
      closeFrom,
      addBackStep(step: () => void) {
        backSteps.value = [...backSteps.peek(), step];
        return () => void (backSteps.value = backSteps.peek().filter((other) => other !== step));
      },
    },
  };
}
