/** The style sheet shows touch controls or keys by this. */
export function noteDevice(device: 'touch' | 'keys'): void {
  const { dataset } = document.documentElement;
  if (dataset.device !== device) dataset.device = device;
}

export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

function noteZoom(): void {
  const { scale } = visualViewport!;
  document.documentElement.dataset.zoom = scale > 2 ? 'far' : scale > 1.01 ? 'near' : '';
}

/** Tells the style sheet what the player is using, and how far the page is zoomed. */
export function watchDevices(): void {
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  addEventListener('pointerdown', (event) => event.pointerType !== 'mouse' && noteDevice('touch'), true);
  visualViewport!.addEventListener('resize', noteZoom);
}
