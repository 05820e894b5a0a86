import type { VNode } from 'preact';
import type { Audio } from '../../audio/audio.ts';
import type { State } from '../../game/state.ts';
import type { Controls } from '../../input/controls.ts';
import type { Pwa, PwaStatus } from '../../pwa/pwa.ts';
import type { Saves } from '../../storage/saves.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Language } from '../../text/languages.ts';
import type { Messages } from '../../text/messages.ts';

export interface Screen {
  name: string;
  view(): VNode;
  /** The address that leads here, if a reload or a copied address should. One that changes is a getter over a signal. */
  readonly hash?: string;
  /** Screens above this one that have no address take its address. */
  sharesHash?: boolean;
  /** Asked before Back leaves this screen, or a link such as `room=…` closes it. False stays. `close` does not ask. */
  canLeave?(link?: string): boolean | Promise<boolean>;
}

/** A part of the game that loads on demand. It is handed what follows `=` in its address. */
interface Destination {
  enter(app: App, argument: string): void | Promise<void>;
}

export type Destinations = Record<string, () => Promise<Destination>>;

/** The battle on screen, for keys and gamepads to reach. */
export interface BattleOnScreen {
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
  /** A notice goes with its screen, unless it offers an action or is `lasting`. */
  action?: { label: string; run(): void };
  lasting?: boolean;
}

export interface Question {
  title: string;
  /** What would be lost. */
  text?: string;
  /** The labels of the two buttons. `cancel` has the focus, and is "Cancel" unless given. */
  confirm: string;
  cancel?: string;
}

/** What every screen is handed. Its values are signals underneath: a component that reads one follows it. */
export interface App {
  readonly saves: Saves;
  readonly audio: Audio;
  readonly pwa: Pwa;
  readonly pwaStatus: PwaStatus;
  readonly language: Language;
  readonly text: Messages;
  changeSettings(changes: Partial<Settings>): void;

  /** The title first, and the one on show last. */
  readonly screens: readonly Screen[];
  /** Opens a screen above the one on show, or in its place if it has the same name and no address. */
  open(screen: Screen): void;
  /** Opens a screen in place of the one on show. */
  replace(screen: Screen): void;
  /** Leaves the screen on show. */
  close(): void;
  /** Closes every screen above this one, if it is open. */
  returnTo(screen: Screen): void;
  /** Closes this screen and every one above it, if it is open. */
  closeFrom(screen: Screen): void;
  /** What the system's Back does. */
  back(): void;
  /** Goes to an address such as `stages` or `level=…`. */
  visit(address: string): Promise<void>;
  /** Back takes this step before it leaves the screen. Returns what withdraws it. */
  addBackStep(step: () => void): () => void;

  readonly battle: BattleOnScreen | null;
  /** Returns what withdraws it. */
  attachBattle(battle: BattleOnScreen): () => void;

  /** Asks in a dialog. Back, a change of screen and a newer question all answer false. */
  confirm(question: Question): Promise<boolean>;
  notify(text: string, role?: Notice['role'], action?: Notice['action']): void;
  /** What screen readers were told last. */
  readonly announcement: string;
  announce(text: string): void;
}
