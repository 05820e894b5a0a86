export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export const rounded = (value: number) => Number(value.toFixed(2));

export const atMost = (measure: string, result: number, most: number) => ({
  measure,
  result: rounded(result),
  target: `at most ${most}`,
  met: result <= most,
});

export const between = (measure: string, result: number, least: number, most: number) => ({
  measure,
  result: rounded(result),
  target: `${least} to ${most}`,
  met: result >= least && result <= most,
});

/** Prints the targets, and fails the run if one is missed. */
export function report(targets: { met: boolean }[]): void {
  console.table(targets);
  if (targets.some(({ met }) => !met)) process.exitCode = 1;
}

/** How often to measure: as ROUNDS says, or else this. */
export const roundsOr = (usual: number) => Number(process.env.ROUNDS ?? usual);
