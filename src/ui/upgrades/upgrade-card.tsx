import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';
import type { BuildPart } from '../../game/upgrades/builds.ts';
import { levelOf, UPGRADES, type Catalogue, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { combinationsOf, completedBy, countTagged, isEvolution } from '../../game/upgrades/combinations.ts';
import { EMBLEMS } from '../../render/art/emblems.ts';
import { TAG_COLOURS } from '../../render/art/emblems/parts.ts';
import { paintCentred } from '../../render/portrait.ts';
import type { Messages } from '../../text/messages.ts';
import { Picture } from '../widgets/picture.tsx';
import { RarityChip, type FrameKind } from '../widgets/rarity.tsx';
import { isSetBonus, TagChip, tagsOf } from './tags.tsx';
import { cardWords } from './words.ts';
import './upgrades.css';

const isUpgrade = (name: string): name is UpgradeName => Object.hasOwn(UPGRADES, name);
const frameOf = (name: BuildPart): FrameKind =>
  isUpgrade(name) ? UPGRADES[name].rarity : isSetBonus(name) ? 'common' : 'evolution';

const glowOf = (name: BuildPart) => {
  const [tag] = isUpgrade(name) ? UPGRADES[name].tags : [];
  return tag && TAG_COLOURS[tag];
};

/** An emblem in its rarity's frame, with any level above the first on its corner. */
export function UpgradePicture({ name, level = 1 }: { name: BuildPart; level?: number }) {
  return (
    <span class="upgrade-picture frame" data-rarity={frameOf(name)} style={{ '--glow': glowOf(name) }}>
      <Picture subject={name} paint={(canvas) => paintCentred(canvas, 27, EMBLEMS[name])} />
      {level > 1 && <b>{level}</b>}
    </span>
  );
}

interface BuildProps {
  text: Messages;
  catalogue: Catalogue;
  held: readonly UpgradeName[];
}

interface CardProps extends BuildProps, Pick<ButtonHTMLAttributes<HTMLButtonElement>, 'disabled' | 'onClick'> {
  name: UpgradeName;
  /** Its place in the hand. */
  order: number;
  /** What it costs, on its edge. */
  children?: ComponentChildren;
}

/** An upgrade on offer to a seat that holds `held`. An evolution that it would complete is hinted at, and not named. */
export function UpgradeCard({ text, catalogue, name, held, order, children, ...attributes }: CardProps) {
  const level = levelOf(held, name) + 1;
  const { name: title, note, again } = cardWords(text, catalogue, name, level);
  const { rarity, most } = catalogue.upgrades[name]!;
  return (
    <button
      class="upgrade-card frame pop"
      style={{ '--order': order }}
      data-rarity={rarity}
      data-testid="upgrade"
      data-upgrade={name}
      {...attributes}
    >
      <span class="upgrade-badge">
        <UpgradePicture name={name} />
        {most > 1 && (
          <span class="level-pips" role="img" aria-label={text.cards.level({ level, most })}>
            {Array.from({ length: most }, (_, pip) => (
              <i data-state={pip + 1 < level ? 'held' : pip + 1 === level ? 'new' : 'open'} />
            ))}
          </span>
        )}
      </span>
      <span class="upgrade-words">
        <strong>{title}</strong>
        <span class="upgrade-kind">
          {level > 1 ? (
            <span class="chip level-up">{text.cards.levelUp(level)}</span>
          ) : (
            <RarityChip rarity={rarity} label={text.cards.rarities[rarity]} />
          )}
          {tagsOf(catalogue, name).map((tag) => (
            <TagChip
              text={text}
              tag={tag}
              count={level > 1 ? undefined : countTagged(catalogue, [...held, name], tag)}
            />
          ))}
        </span>
        <span class={level > 1 ? 'upgrade-held' : ''}>{note}</span>
        {level > 1 && <b>{again}</b>}
        {completedBy(catalogue, held, name).map((combination) => {
          const words = cardWords(text, catalogue, combination);
          return isEvolution(catalogue, combination) ? (
            <b class="upgrade-combination" data-secret>
              {text.cards.evolves}
            </b>
          ) : (
            <span class="upgrade-combination">
              <b>{(isSetBonus(combination) ? text.cards.setBonus : text.cards.completes)(words.name)}</b> {words.note}
            </span>
          );
        })}
      </span>
      {children}
    </button>
  );
}

/** All that a seat holds: its upgrades in the order taken, and then their combinations. */
const entriesOf = ({ text, catalogue, held }: BuildProps) =>
  [...new Set(held), ...combinationsOf(catalogue, held)].map((name) => {
    const level = isUpgrade(name) ? levelOf(held, name) : 1;
    const { name: title, note, again } = cardWords(text, catalogue, name, level);
    return { name, title, note, again, level };
  });

/** As a row of emblems. */
export function BuildList(props: BuildProps) {
  return (
    <ul class="build-list">
      {entriesOf(props).map(({ name, title, note, level }) => (
        <li key={name} title={note}>
          <span class="unseen">{title}</span>
          <UpgradePicture name={name} level={level} />
        </li>
      ))}
    </ul>
  );
}

/** With what each does and what its last level added. `beside` puts something after an upgrade's words. */
export function ExplainedBuild(props: BuildProps & { beside?(name: UpgradeName): ComponentChildren }) {
  const { text, catalogue, beside } = props;
  return (
    <ul class="explained-build">
      {entriesOf(props).map(({ name, title, note, again, level }) => (
        <li key={name}>
          <UpgradePicture name={name} level={level} />
          <span class="upgrade-words">
            <span class="upgrade-kind">
              <strong>{title}</strong>
              {isUpgrade(name) && tagsOf(catalogue, name).map((tag) => <TagChip text={text} tag={tag} />)}
            </span>
            <span>{note}</span>
            {level > 1 && <b>{text.cards.atLevel({ level, gain: again })}</b>}
          </span>
          {isUpgrade(name) && beside?.(name)}
        </li>
      ))}
    </ul>
  );
}
