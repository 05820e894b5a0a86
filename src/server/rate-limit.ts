/** So much may be spent at once, and so much comes back each second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export interface RateLimit {
  /** Spends `cost` if that much is left. A negative cost gives back. */
  spend(cost?: number): boolean;
  isFull(): boolean;
}

export function createRateLimit({ burst, perSecond }: Rate): RateLimit {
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
    isFull: () => refill() === burst,
  };
}

const SWEEP_EVERY_MS = 10_000;

/** A limit for each client address. Full ones are forgotten, so memory follows recent traffic. */
export function limitByAddress(rate: Rate): (address: string) => RateLimit {
  const limits = new Map<string, RateLimit>();
  let sweptAt = performance.now();
  return (address) => {
    if (performance.now() - sweptAt > SWEEP_EVERY_MS) {
      for (const [other, limit] of limits) if (limit.isFull()) limits.delete(other);
      sweptAt = performance.now();
    }
    if (!limits.has(address)) limits.set(address, createRateLimit(rate));
    return limits.get(address)!;
  };
}
