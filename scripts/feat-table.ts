// Writes the manual's page on feats, from the data and the game's own words.
import { format, resolveConfig } from 'prettier';
import { FEATS, type Feat } from '../src/play/garage/feats.ts';
import { partsNeeded } from '../src/play/garage/unlocks.ts';
import en from '../src/text/en.json?messages';
import { describeFeat, kindOf, wordsFor } from '../src/ui/garage/words.ts';

export const FEATS_PAGE = 'docs/playing/feats.md';

function rowOf(feat: Feat): string {
  const { reward } = feat;
  const parts = partsNeeded(reward);
  return `| ${wordsFor(reward, en).name} | ${kindOf(reward, en)} | ${describeFeat(en, feat)} | ${parts ? parts.toLocaleString('en') : ''} |`;
}

export async function featsPage(): Promise<string> {
  const lines = [
    '# Feats',
    '',
    '<!-- Written by `npm run docs:upgrades` -->',
    '',
    'Each unlocks a tank or a [card](upgrades.md) for the Expedition. [The Garage](garage.md#feats) says what counts.',
    '',
    '| Unlocks | Kind | Feat | Or at these parts |',
    '| - | - | - | - |',
    ...['hull', 'upgrade'].flatMap((kind) => FEATS.filter(({ reward }) => reward.kind === kind).map(rowOf)),
  ];
  return format(lines.join('\n'), { ...(await resolveConfig(FEATS_PAGE)), filepath: FEATS_PAGE });
}
