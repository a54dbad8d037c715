// The second tap of a double tap must not press a control that has replaced the one tapped first.

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 30;

export function ignoreStrayTaps() {
  /** @type {{control: Element, x: number, y: number, time: number} | undefined} */
  let last;
  let isStray = false;

  addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const target = /** @type {Element} */ (event.target);
    isStray = last !== undefined && time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX &&
      !last.control.contains(document.elementFromPoint(last.x, last.y));
    if (last && isStray) {
      last.time = time;
      event.preventDefault(); // Keeps the mouse events, and the screen keyboard, from acting on it.
    } else {
      last = { control: target.closest("button, a, label") ?? target, x, y, time };
    }
  }, true);

  addEventListener("click", (event) => {
    if (isStray && event.detail) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (last && event.detail) {
      last.time = event.timeStamp; // After a long press, the time counts from the release.
    }
    isStray = false;
  }, true);

  addEventListener("keydown", () => last = undefined, true);
}
