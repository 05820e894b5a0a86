import { vi } from 'vitest';

// Import this first. Every battle in a room then has the same seed, while the rooms' codes stay random.
vi.mock('node:crypto', async (original) => {
  const crypto = await original<typeof import('node:crypto')>();
  return { ...crypto, randomInt: (least: number, most?: number) => (most ? crypto.randomInt(least, most) : 7) };
});
