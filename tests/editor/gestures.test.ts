import { expect, test } from 'vitest';
import { pointerHandlers } from '../../src/editor/gestures.ts';

const IDS = { pen: 1, touch: 2 };
const currentTarget = { getBoundingClientRect: () => ({ left: 0, top: 0 }), setPointerCapture() {}, focus() {} };

/** What the map is told, given events such as 'pen Down'. */
function play(...events: string[]) {
  const told: string[] = [];
  const handlers = pointerHandlers({
    frame: () => ({ width: 260, height: 260, columns: 26, rows: 26 }),
    view: () => ({ zoom: 1, x: 0.5, y: 0.5 }),
    setView: () => told.push('pan'),
    setCursor() {},
    begin: () => told.push('begin'),
    drag: () => told.push('drag'),
    end: (keep) => told.push(keep ? 'keep' : 'drop'),
  });
  for (const [index, event] of events.entries()) {
    const [pointerType, kind] = event.split(' ');
    const pointer = { pointerType, pointerId: IDS[pointerType], isPrimary: true, button: 0 };
    handlers[`onPointer${kind}`]({ ...pointer, currentTarget, clientX: 50 * index, clientY: 50 });
  }
  return told.join(' ');
}

test('a palm that lands during a pen’s stroke does nothing', () => {
  expect(play('pen Down', 'touch Down', 'touch Move', 'pen Move', 'touch Up', 'pen Up')).toBe('begin drag keep');
});

test('what a palm drew before the pen came is taken back, however long', () => {
  const palm = ['touch Down', 'touch Move', 'touch Move'];
  expect(play(...palm, 'pen Down', 'touch Move', 'pen Up', 'touch Up')).toBe('begin drag drag drop begin keep');
});

test('a finger draws again only once the pen has gone', () => {
  expect(play('pen Move', 'touch Down', 'touch Up')).toBe('');
  expect(play('pen Move', 'pen Leave', 'touch Down', 'touch Up')).toBe('begin keep');
});
