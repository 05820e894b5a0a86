// Three sets of seeds that never meet. The chooser is fitted on one, the game is tuned on another, and figures are
// reported from the third.
export const FITTING_SEEDS = 1_000_000;
const TUNING_SEEDS = 1;
const REPORTING_SEEDS = 600_000;

export const seedsOf = (count: number) =>
  Array.from({ length: count }, (_, index) => (process.env.TUNING ? TUNING_SEEDS : REPORTING_SEEDS) + index);
