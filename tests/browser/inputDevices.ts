/** A mouse, a finger and a pen with the same few gestures. Places are `[x, y]` on screen. */
export const INPUT_DEVICES = {
  mouse: async (page) => ({
    async down(at) {
      await page.mouse.move(...at);
      await page.mouse.down();
    },
    move: (to) => page.mouse.move(...to),
    up: () => page.mouse.up(),
    tap: (at) => page.mouse.click(...at),
    /** It is let go outside the window. */
    async cancel() {
      await page.mouse.move(-30, 200);
      await page.mouse.up();
    },
  }),
  async touch(page) {
    const devtools = await page.context().newCDPSession(page);
    const send = (type, ...places) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y]) => ({ x, y })) });
    return {
      down: (at) => send('touchStart', at),
      move: (to) => send('touchMove', to),
      up: () => send('touchEnd'),
      tap: (at) => page.touchscreen.tap(...at),
      cancel: () => send('touchCancel'),
      secondFinger: (first, second) => send('touchStart', first, second),
    };
  },
  async pen(page) {
    const devtools = await page.context().newCDPSession(page);
    let place = [0, 0];
    const send = (type, at, buttons) => {
      place = at;
      const [x, y] = at;
      const pen = { pointerType: 'pen', button: 'left', buttons, clickCount: 1 };
      return devtools.send('Input.dispatchMouseEvent', { type, x, y, ...pen });
    };
    return {
      down: (at) => send('mousePressed', at, 1),
      move: (to) => send('mouseMoved', to, 1),
      up: () => send('mouseReleased', place, 0),
    };
  },
};

/** Presses and moves, and does not let go. */
export async function carry(device, from, to) {
  await device.down(from);
  for (const share of [0.5, 1]) {
    await device.move(from.map((start, axis) => start + (to[axis] - start) * share));
  }
}
