// @ts-check
// A double click or tap must not press whatever its first half has brought under the pointer.

const QUICK_MS = 300;
const NEAR_PX = 24;
const CONTROLS = "button, a, .seat";
const CHOICES = ".answer, .playable, .target, .seat";

/** @type {{ x: number, y: number, time: number, control: Element | null, label: string | null | undefined } | null} */
let last = null;

/** @param {MouseEvent} event */
const isNear = (event) => last !== null && Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR_PX;

/** @param {MouseEvent} event */
function judge(event) {
  if (!event.detail || !(event.target instanceof Element)) return; // a key, and no pointer
  const control = event.target.closest(CONTROLS);
  const isSecond = last?.control && isNear(event) && (event.detail > 1 || event.timeStamp - last.time < QUICK_MS);
  // To click a selected card again, or Next, is to press what he has seen.
  const isSeen = control === last?.control && control?.textContent === last?.label && !control?.matches(CHOICES);
  if (control && isSecond && !isSeen) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, label: control?.textContent };
  }
}

export function guardAgainstSlips() {
  document.addEventListener("click", judge, true);
  document.addEventListener("pointermove", (event) => (last = isNear(event) ? last : null));
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}
