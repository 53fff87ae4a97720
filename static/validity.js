// A field that the browser finds invalid stops its form, so the reason is put beside it.
(() => {
  const body = document.body;
  const isShown = (field) => field.getClientRects().length > 0;

  // Radio buttons are all invalid together. The group is named, and its first button speaks for it.
  const groupOf = (field) => (field.type === "radio" ? field.closest("fieldset") : null);
  const firstOf = (field) => groupOf(field)?.querySelector(`[name="${field.name}"]`) ?? field;

  function reasonFor(field) {
    const { rangeUnderflow, rangeOverflow, stepMismatch, badInput, valueMissing } = field.validity;
    const word = (rangeUnderflow && "tooLow") || (rangeOverflow && "tooHigh")
      || (badInput && field.type === "number" && "notNumber") || (stepMismatch && !field.step && "notWhole")
      || (valueMissing && "needed");
    if (!word) return field.validationMessage;
    const label = feedback.labelOf(groupOf(field)?.querySelector("legend") ?? field);
    return feedback.say(word, { label, min: field.min, max: field.max });
  }

  body.addEventListener("invalid", (event) => {
    const field = event.target;
    event.preventDefault();
    if (field !== firstOf(field)) return;
    while (field.closest("details:not([open])")) field.closest("details:not([open])").open = true;
    // After a tap on a button, go to the first field that needs mending.
    if (document.activeElement.matches("button") && isShown(field)) field.focus();
    if (feedback.savesItself(field.form)) feedback.mark(field.form, "refused");
    feedback.explain(isShown(field) ? field : field.form, reasonFor(field));
  }, { capture: true });

  body.addEventListener("input", ({ target: field }) => field.validity?.valid && feedback.clear(firstOf(field)));
  body.addEventListener("focusout", ({ target: field }) => {
    if (field.form?.dataset.state === "refused" && feedback.savesItself(field.form)) field.checkValidity();
  });

  // A choice may hide a field that no longer applies. What is wrong in it must not stop the rest.
  body.addEventListener("change", ({ target }) => {
    for (const field of target.form?.querySelectorAll("input:invalid") ?? []) {
      if (isShown(field) || field.closest("details:not([open])")) continue;
      field.value = field.defaultValue;
      feedback.clear(field);
    }
  }, { capture: true });
})();
