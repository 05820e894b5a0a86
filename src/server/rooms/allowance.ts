/** So much may be spent at once, and so much comes back each second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

export interface Allowance {
  /** Spends `cost` if that much is left. A negative cost gives back. */
  spend(cost?: number): boolean;
  isWhole(): boolean;
}

export function createAllowance({ burst, perSecond }: Rate): Allowance {
  let left = burst;
  let countedAt = performance.now();
  function refill() {
    const now = performance.now();
    left = Math.min(burst, left + ((now - countedAt) * perSecond) / 1000);
    countedAt = now;
    return left;
  }
  return {
    spend(cost = 1) {
      if (refill() < cost) return false;
      left -= cost;
      return true;
    },
    isWhole: () => refill() === burst,
  };
}

const SWEEP_EVERY_MS = 10_000;

/** An allowance for each caller. Whole ones are forgotten, so memory follows recent traffic. */
export function createAllowances(rate: Rate): (caller: string) => Allowance {
  const byCaller = new Map<string, Allowance>();
  let sweptAt = performance.now();
  return (caller) => {
    if (performance.now() - sweptAt > SWEEP_EVERY_MS) {
      for (const [other, allowance] of byCaller) if (allowance.isWhole()) byCaller.delete(other);
      sweptAt = performance.now();
    }
    if (!byCaller.has(caller)) byCaller.set(caller, createAllowance(rate));
    return byCaller.get(caller)!;
  };
}
