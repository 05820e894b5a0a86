/** Low enough that the limiter barely touches a lone sound. Its make-up gain gives the level back. */
export const MASTER_VOLUME = 0.4;

/** Holds the sum of all sounds under full scale. */
export const createLimiter = (context: BaseAudioContext) =>
  new DynamicsCompressorNode(context, { threshold: -14, knee: 0, ratio: 20, attack: 0, release: 0.15 });
