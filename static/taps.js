// Slips of the thumb: a double tap counts once, and Enter presses only a button that is plainly meant.
(() => {
  const DOUBLE_TAP = 500; // milliseconds between taps
  const REACTION = 250; // nobody has seen a reply, and meant to tap again, sooner than this
  const NEAR = 20; // pixels
  const body = document.body;
  let lastTap = null;

  // A reply can arrive between two taps, and put another button, or another value, under the second.
  body.addEventListener("click", (event) => {
    const { target, pageX: x, pageY: y, detail: isPointer, timeStamp } = event;
    const isSoon = lastTap?.change && timeStamp < lastTap.until;
    if (isSoon && (isPointer ? Math.hypot(x - lastTap.x, y - lastTap.y) < NEAR : target === lastTap.target)) {
      event.preventDefault();
      event.stopPropagation();
      lastTap.until = timeStamp + DOUBLE_TAP;
    } else {
      lastTap = { target, x, y, until: timeStamp + DOUBLE_TAP };
    }
  }, { capture: true });

  body.addEventListener("change:made", ({ detail: { change } }) => {
    const tapped = lastTap?.target.closest("button, [type=checkbox], [type=radio]");
    if (change.control.contains(tapped ?? null) && !change.control.matches(".stepper")) lastTap.change = change;
  });
  body.addEventListener("change:saved", ({ detail: { change } }) => {
    if (lastTap?.change === change) lastTap.until = Math.max(lastTap.until, performance.now() + REACTION);
  });
  body.addEventListener("input", ({ target }) => target === lastTap?.target || (lastTap = null));

  // Until its reply comes, a stepper is no longer at the limit that disabled its other button.
  body.addEventListener("change:made", ({ detail: { change } }) => {
    if (change.control.matches(".stepper")) for (const button of change.control.elements) button.disabled = false;
  });

  // A browser would press the form's first button. Here it must be the only one in the field's own
  // fold or form, and not one that ends something.
  body.addEventListener("keydown", (event) => {
    const { key, target: field, isComposing } = event;
    if (key !== "Enter" || isComposing || !field.matches("input:not([type=file])")) return;
    if (!field.form?.hasAttribute("hx-post") || feedback.savesItself(field.form)) return;
    event.preventDefault();
    const buttons = (field.closest("form details") ?? field.form).querySelectorAll("button:not([type], :disabled)");
    const isPlain = buttons.length === 1 && !buttons[0].matches(".danger, [data-drastic]");
    if (isPlain && field.type !== "checkbox") buttons[0].click();
  });
})();
