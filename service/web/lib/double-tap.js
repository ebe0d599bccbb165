// The second half of a double tap must not press whatever the first has put under the finger.
const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };
const OPENS_OR_CLOSES_PICKER = ".pick, #picker .primary";

let first = null; // the last click that was let through

function isSecondTap({ detail, timeStamp, clientX, clientY }) {
  if (!first || !detail) return false; // a key's click has no detail
  // Not every phone counts taps, so at the picker any quick one is taken for a second.
  const isCounted = detail > 1 || first.target.matches(OPENS_OR_CLOSES_PICKER);
  const isSoon = timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds;
  const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP.pixels;
  return isCounted && isSoon && isNear && hasMovedAway(first);
}

const hasMovedAway = ({ target, clientX, clientY }) =>
  !target.contains(document.elementFromPoint(clientX, clientY));

function guard(event) {
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    first = event;
  }
}

// A list opens, and a field takes the focus, as soon as the button goes down.
for (const name of ["mousedown", "click"]) addEventListener(name, guard, { capture: true });
