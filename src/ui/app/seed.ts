export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!;
