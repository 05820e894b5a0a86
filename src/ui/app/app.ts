import type { VNode } from 'preact';
import type { Audio } from '../../audio/audio.ts';
import type { State } from '../../game/state.ts';
import type { Controls } from '../../input/controls.ts';
import type { Pwa, PwaStatus } from '../../pwa/pwa.ts';
import type { Saves } from '../../storage/saves.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Language, Messages } from '../text/language.ts';

export interface Screen {
  name: string;
  view(): VNode;
  /** The address that leads here, if a reload or a copied address should. */
  hash?: string;
}

/** A part of the game that loads on demand. It is handed what follows `=` in its address. */
interface Destination {
  enter(app: App, argument: string): void | Promise<void>;
}

export type Destinations = Record<string, () => Promise<Destination>>;

/** The battle on screen, for keys and gamepads to reach. */
interface BattleOnScreen {
  /** What `?inspect` calls the screen. */
  phase: string;
  state(): State;
  /** Null while nobody drives, so that keys and gamepads work the menus. */
  controls: Controls | null;
  onPauseKey(): void;
}

export interface Notice {
  text: string;
  /** An `alert` says that something failed or was refused. */
  role: 'status' | 'alert';
  action?: { label: string; run(): void };
}

export interface Navigation {
  /** Opens a screen above the one on show, or in its place if it has the same name and no address. */
  open(screen: Screen): void;
  /** Opens a screen in place of the one on show. */
  replace(screen: Screen): void;
  /** Leaves the screen on show. */
  close(): void;
  /** What the system's Back does. */
  back(): void;
  /** Goes to an address such as `stages` or `level=…`. */
  visit(address: string): Promise<void>;
}

/** What every screen is handed. After changing it directly, call `redraw`. */
export interface App extends Navigation {
  readonly saves: Saves;
  readonly audio: Audio;
  readonly pwa: Pwa;
  pwaStatus: PwaStatus;
  language: Language;
  text: Messages;

  /** The title first, and the one on show last. */
  screens: Screen[];
  /** What Back does before it leaves the screen, the last first. */
  backSteps: (() => void)[];
  battle: BattleOnScreen | null;
  notice: Notice | null;
  /** Read out by screen readers. */
  announcement: string;

  redraw(): void;
  notify(text: string, role?: Notice['role'], action?: Notice['action']): void;
  announce(text: string): void;
  changeSettings(changes: Partial<Settings>): void;
}
