// The second click of a double click does nothing: by then the first has closed a dialog or changed
// a button, and something else lies under the pointer. A control marked data-repeats takes them all.

/** Not every browser counts taps. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

/** The last click that counted. */
let last: { event: MouseEvent; control: Element | null; name: string } | undefined;
let isTouch = false;

const controlOf = ({ target }: Event) =>
  target instanceof Element ? target.closest("button, summary, label, [role=img]") : null;
const nameOf = (control: Element | null) => control?.ariaLabel ?? control?.textContent ?? "";
const isPoint = (control: Element | null) => !!control?.hasAttribute("data-point");

function isSecond(event: MouseEvent): boolean {
  const control = controlOf(event);
  if (!last || !control || event.detail === 0) return false;
  if (control === last.control) {
    if (control.hasAttribute("data-repeats")) return false;
    // A label passes its click on to its field.
    if (event.timeStamp === last.event.timeStamp) return false;
    // Whoever goes on clicking, as on Undo, means it.
    if (event.detail > 2 && nameOf(control) === last.name) return false;
  } else if (isPoint(control) && isPoint(last.control)) {
    return false;
  }
  if (!isTouch) return event.detail > 1;
  const { timeStamp, clientX, clientY } = last.event;
  const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
  return event.timeStamp - timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}

export function ignoreSecondClicks(): void {
  const capture = { capture: true };
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), capture);
  // A list of options opens on the press, and not on the click.
  addEventListener(
    "mousedown",
    (event) => {
      if (controlOf(event) !== last?.control && isSecond(event)) event.preventDefault();
    },
    capture,
  );
  addEventListener(
    "click",
    (event) => {
      if (isSecond(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        const control = controlOf(event);
        last = { event, control, name: nameOf(control) };
      }
    },
    capture,
  );
  addEventListener(
    "keydown",
    (event) => {
      const isHeld = event.repeat && event.key === "Enter";
      if (isHeld && controlOf(event)?.matches("button:not([data-repeats])")) event.preventDefault();
    },
    capture,
  );
}
