/** What a build adds to its tank. Its parts add theirs together, and one that is a switch is off at 0. */
export const NO_FIGURES = {
  // Added to the tank's own.
  speed: 0,
  hits: 0,
  bullets: 0,
  reload: 0,
  hovers: 0,
  drills: 0,
  /** Barrels beyond the one in front: there, behind, and on each side. */
  front: 0,
  rear: 0,
  sides: 0,
  /** Speed lost while the gun reloads. */
  drag: 0,
  shotSpeed: 0,
  /** Hits that a shot deals beyond its one. With any, it is heavy. */
  power: 0,
  /** The same, for the gun's own shots alone. */
  gunPower: 0,
  /** The quarter turns by which all its barrels are turned. */
  gunTurns: 0,
  /** Tanks that a shot passes through. */
  pierces: 0,
  /** Turns that a shot may make: at a wall, and abreast of an enemy. */
  bounces: 0,
  seeks: 0,
  /** Hits that a shot gains by having turned. */
  turnPower: 0,
  /** Added to the distance from which scrap flies to the tank. */
  scrapReach: 0,
  /** Whether the tank's front sends shots back. */
  reflects: 0,
  /** Added to the dash's own: its length, the ticks that a charge takes, its charges, and its hits and their reach. */
  dashLength: 0,
  dashRecharge: 0,
  dashCharges: 0,
  dashHits: 0,
  dashRadius: 0,
  baseHits: 0,
  /** Whether the base rides on the tank. */
  carriesBase: 0,
  /** The scrap with which a seat is `rich`. */
  savings: 0,
  /** Added to a run's own: its slots, and the cards in a hand. */
  slots: 0,
  cards: 0,
  /** Whether most enemies hunt this tank from the first tick to the last. */
  lures: 0,
};

export type BuildFigures = typeof NO_FIGURES;
