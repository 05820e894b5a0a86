import type { Edition } from '../../game/editions.ts';
import type { BuildPart } from '../../game/upgrades/builds.ts';
import { catalogueOf, levelOf, UPGRADES, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { combinationsOf, completedBy } from '../../game/upgrades/combinations.ts';
import { EMBLEMS, GROUP_COLOURS } from '../../render/art/emblems.ts';
import { GOLD } from '../../render/palette.ts';
import { paintCentred } from '../../render/portrait.ts';
import type { Language } from '../text/language.ts';
import { Picture } from '../widgets/picture.tsx';
import { UPGRADE_TEXT, wordsFor } from './text.ts';
import './upgrades.css';

const isUpgrade = (name: BuildPart): name is UpgradeName => Object.hasOwn(UPGRADES, name);
const accentOf = (name: BuildPart) => ({ '--accent': isUpgrade(name) ? GROUP_COLOURS[UPGRADES[name].group] : GOLD });

export function UpgradePicture({ name }: { name: BuildPart }) {
  return (
    <span class="upgrade-picture" style={accentOf(name)}>
      <Picture subject={name} paint={(canvas) => paintCentred(canvas, 27, EMBLEMS[name])} />
    </span>
  );
}

interface CardProps {
  language: Language;
  edition: Edition;
  name: UpgradeName;
  /** What the seat holds before it takes this. */
  held: readonly UpgradeName[];
  onPick(): void;
}

/** An upgrade on offer. */
export function UpgradeCard({ language, edition, name, held, onPick }: CardProps) {
  const text = UPGRADE_TEXT[language];
  const words = (part: BuildPart) => wordsFor(part, language, edition);
  const [title, line, again] = words(name);
  const { group, most } = UPGRADES[name];
  const level = levelOf(held, name) + 1;

  return (
    <button class="upgrade-card" style={accentOf(name)} data-testid="upgrade" data-upgrade={name} onClick={onPick}>
      <UpgradePicture name={name} />
      <span class="upgrade-words">
        <span class="upgrade-kind">
          {text.groups[group]}
          {most > 1 && (
            <span role="img" aria-label={text.level(level, most)}>
              {'◆'.repeat(level) + '◇'.repeat(most - level)}
            </span>
          )}
        </span>
        <strong>{title}</strong>
        <span class={level > 1 ? 'upgrade-held' : ''}>{line}</span>
        {level > 1 && <b>{again}</b>}
        {completedBy(catalogueOf({ edition }), held, name).map((combination) => (
          <span class="upgrade-combination">
            <b>{text.completes(words(combination)[0])}</b> {words(combination)[1]}
          </span>
        ))}
      </span>
    </button>
  );
}

interface BuildProps {
  language: Language;
  edition: Edition;
  held: readonly UpgradeName[];
}

/** All that a seat holds: its upgrades in the order taken, and then their combinations. */
const entriesOf = ({ language, edition, held }: BuildProps) =>
  [...new Set(held), ...combinationsOf(catalogueOf({ edition }), held)].map((name) => {
    const [title, line, again] = wordsFor(name, language, edition);
    return { name, title, line, again, level: isUpgrade(name) ? levelOf(held, name) : 1 };
  });

export function BuildList(props: BuildProps) {
  return (
    <ul class="build-list">
      {entriesOf(props).map(({ name, title, line, level }) => (
        <li key={name} title={line}>
          <UpgradePicture name={name} />
          {title}
          {level > 1 && <b> ×{level}</b>}
        </li>
      ))}
    </ul>
  );
}

/** The same, with what each does and what its last level added. */
export function ExplainedBuild(props: BuildProps) {
  return (
    <ul class="explained-build">
      {entriesOf(props).map(({ name, title, line, again, level }) => (
        <li key={name}>
          <UpgradePicture name={name} />
          <span class="upgrade-words">
            <strong>{title}</strong>
            <span>{line}</span>
            {level > 1 && <b>{UPGRADE_TEXT[props.language].atLevel(level, again!)}</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}
