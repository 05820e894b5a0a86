/** Keeps the screen on. Returns what lets it sleep again. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;

  function request() {
    if (lock || document.hidden) return;
    const forget = () => (lock = undefined);
    // A refusal, as in a battery saver, changes nothing for the game.
    lock = navigator.wakeLock?.request('screen').then(
      (held) => (held.addEventListener('release', forget), held),
      () => void forget(),
    );
  }

  // Hiding the page ends a lock, and iOS grants the first only during a gesture.
  const chances = ['visibilitychange', 'pointerup', 'keydown'];
  for (const type of chances) addEventListener(type, request, true);
  request();
  return () => {
    for (const type of chances) removeEventListener(type, request, true);
    void lock?.then((held) => held?.release());
  };
}
