import { useCallback, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { keepAwake } from '../../pwa/wake-lock.ts';
import type { App } from './app.ts';

/** A box that always holds this render's value, for listeners that outlive the render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** While there is a `step`, Back takes it instead of leaving the screen. */
export function useBackStep(app: App, step: (() => void) | null): void {
  const latest = useLatest(step);
  useLayoutEffect(() => (step ? app.addBackStep(() => latest.current?.()) : undefined), [step !== null]);
}

/** For a component that shows something changed in place, such as a battle's state. Returns what renders it again. */
export function useRerender(): () => void {
  const [, rerender] = useReducer<number, void>((renders) => renders + 1, 0);
  return useCallback(() => rerender(), []);
}

/** Keeps the screen from sleeping while `awake`, and while the component is on screen. */
export function useWakeLock(awake = true): void {
  useLayoutEffect(() => (awake ? keepAwake() : undefined), [awake]);
}

/** Listens on the window for as long as the component is on screen. */
export function useWindowEvent<Type extends keyof WindowEventMap | 'visibilitychange'>(
  type: Type,
  listener: (event: Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event) => void,
): void {
  const latest = useLatest(listener as EventListener);
  useLayoutEffect(() => {
    const listen: EventListener = (event) => latest.current(event);
    addEventListener(type, listen);
    return () => removeEventListener(type, listen);
  }, [type]);
}

/** What `load` resolves to, loaded anew when `key` changes. Undefined until then. */
export function useLoaded<T>(load: () => Promise<T> | undefined, key?: unknown): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T; key: unknown }>();
  useLayoutEffect(() => {
    let wanted = true;
    void load()?.then((value) => wanted && setLoaded({ value, key }));
    return () => void (wanted = false);
  }, [key]);
  return loaded?.key === key ? loaded?.value : undefined;
}
