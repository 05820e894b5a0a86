import type { BuildPart } from '../../game/upgrades/builds.ts';
import { levelOf, UPGRADES, type Catalogue, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { combinationsOf, completedBy } from '../../game/upgrades/combinations.ts';
import { EMBLEMS, GROUP_COLOURS } from '../../render/art/emblems.ts';
import { GOLD } from '../../render/palette.ts';
import { paintCentred } from '../../render/portrait.ts';
import type { Messages } from '../../text/messages.ts';
import { Picture } from '../widgets/picture.tsx';
import { cardWords } from './words.ts';
import '../widgets/rarity.css';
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
  text: Messages;
  catalogue: Catalogue;
  name: UpgradeName;
  /** What the seat holds before it takes this. */
  held: readonly UpgradeName[];
  onPick(): void;
}

/** An upgrade on offer. */
export function UpgradeCard({ text, catalogue, name, held, onPick }: CardProps) {
  const level = levelOf(held, name) + 1;
  const { name: title, note: line, again } = cardWords(text, catalogue, name, level);
  const { group, most, rarity } = catalogue.upgrades[name]!;
  const completed = completedBy(catalogue, held, name).map((combination) => cardWords(text, catalogue, combination));

  return (
    <button
      class="upgrade-card frame"
      data-rarity={rarity}
      style={accentOf(name)}
      data-testid="upgrade"
      data-upgrade={name}
      onClick={onPick}
    >
      <UpgradePicture name={name} />
      <span class="upgrade-words">
        <span class="upgrade-kind">
          {text.cards.groups[group]}
          {most > 1 && (
            <span role="img" aria-label={text.cards.level({ level, most })}>
              {'◆'.repeat(level) + '◇'.repeat(most - level)}
            </span>
          )}
        </span>
        <strong>{title}</strong>
        <span class={level > 1 ? 'upgrade-held' : ''}>{line}</span>
        {level > 1 && <b>{again}</b>}
        {completed.map((combination) => (
          <span class="upgrade-combination">
            <b>{text.cards.completes(combination.name)}</b> {combination.note}
          </span>
        ))}
      </span>
    </button>
  );
}

interface BuildProps {
  text: Messages;
  catalogue: Catalogue;
  held: readonly UpgradeName[];
}

/** All that a seat holds: its upgrades in the order taken, and then their combinations. */
const entriesOf = ({ text, catalogue, held }: BuildProps) =>
  [...new Set(held), ...combinationsOf(catalogue, held)].map((name) => {
    const level = isUpgrade(name) ? levelOf(held, name) : 1;
    const { name: title, note: line, again } = cardWords(text, catalogue, name, level);
    return { name, title, line, again, level };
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
            {level > 1 && <b>{props.text.cards.atLevel({ level, gain: again })}</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}
