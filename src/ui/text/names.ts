import type { RuleSetName } from '../../game/rule-sets.ts';
import type { TerrainName } from '../../game/terrain.ts';
import type { App } from '../app/app.ts';
import { translated } from './language.ts';

// Words that several screens share, and a first battle does not need.

export const CHAPTER_NAMES = translated(
  ['The Meadows', 'River Country', 'The Desert', 'The Frozen North', 'The Fortress'],
  ['青青原野', '河网水乡', '大漠黄沙', '冰封北境', '钢铁要塞'],
);

export const TERRAIN_NAMES = translated<Record<TerrainName, string>>(
  {
    ground: 'Ground',
    brick: 'Brick',
    steel: 'Steel',
    water: 'Water',
    forest: 'Forest',
    ice: 'Ice',
    tree: 'Tree',
    base: 'Your base',
    barrel: 'Barrel',
  },
  {
    ground: '空地',
    brick: '砖墙',
    steel: '钢墙',
    water: '河流',
    forest: '树林',
    ice: '冰面',
    tree: '大树',
    base: '我方基地',
    barrel: '油桶',
  },
);

const TEAMS = translated('Teams', '团队战');
const CLASSIC = translated('Classic', '经典');

export function ruleSetLabels({ text, language }: App): Record<RuleSetName, string> {
  return { classic: CLASSIC[language], skirmish: text.modes.skirmish, arena: text.modes.arena, teams: TEAMS[language] };
}
