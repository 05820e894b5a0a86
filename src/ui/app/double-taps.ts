const DOUBLE_TAP_MS = 350;

/**
 * The second half of a double tap must not press what the next screen has in the same place.
 * Returns the function that covers that place for the rest of the moment.
 */
export function guardAgainstDoubleTaps(): () => void {
  const cover = document.createElement('i');
  cover.className = 'tap-cover';
  let coverUntil = 0;
  addEventListener(
    'click',
    ({ x, y, detail, target }) => {
      if (!detail || target === cover) return;
      cover.style.translate = `${x}px ${y}px`;
      coverUntil = performance.now() + DOUBLE_TAP_MS;
    },
    true,
  );
  return () => {
    document.body.append(cover);
    setTimeout(() => cover.remove(), coverUntil - performance.now());
  };
}
