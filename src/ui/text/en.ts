import type { RuleSetName } from '../../game/rule-sets.ts';

/** A battle under Classic rules goes by its stage, or as a custom level. */
type ModeNames = Record<'campaign' | 'level' | Exclude<RuleSetName, 'classic'>, string>;

export const messages = {
  title: ['Tank', 'Battle'],
  play: 'Play',
  continue: 'Continue',
  stage: (stage: number) => `Stage ${stage}`,
  modes: { campaign: 'Stages', skirmish: 'Skirmish', arena: 'Arena', level: 'Custom level' } satisfies ModeNames,
  online: 'Online',
  workshop: 'Workshop',
  settings: 'Settings',
  help: 'How to play',
  mute: 'Mute',
  offlineReady: 'Ready to play offline',
  install: 'Install',
  openInBrowser: 'Open in your browser to install',
  update: 'Update ready',
  updating: 'Updating…',
  dismiss: 'Dismiss',
  cannotSave: 'This browser cannot save your game. You can still play.',
  cannotLoad: 'That could not be loaded. Check your connection and try again.',

  field: 'Battlefield',
  score: 'Score',
  lives: (lives: number) => `Lives: ${lives}`,
  stars: (stars: number) => `Stars: ${stars}`,
  enemiesLeft: (count: number) => `Enemies left: ${count}`,
  player: (number: number) => `Player ${number}`,
  drive: 'Drive',
  fire: 'Fire',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  fullScreen: 'Full screen',
  quit: 'Quit',
  ready: 'Ready…',
  outcomes: {
    cleared: 'Victory!',
    base: 'Base destroyed',
    lives: 'Out of tanks',
    kills: 'Match over',
    time: 'Time’s up',
  },
  baseAttacked: 'The base is under attack!',
  hints: {
    drive: { touch: 'Drag the stick to drive', keys: 'Hold a direction key to drive' },
    fire: { touch: 'Hold the red button to fire', keys: 'Hold the fire key to blast through brick' },
    base: { touch: 'Guard the flag. Destroy every enemy.', keys: 'Guard the flag. Destroy every enemy.' },
  },
};
