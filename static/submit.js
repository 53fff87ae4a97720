// Every change from a page starts here. htmx reads a control's values at the tap; this hands them to
// the outbox, announces change:made, and draws the page that comes back.
(() => {
  const body = document.body;
  const page = document.getElementById("page");
  // A control's last change, if it may be tapped again though it counted: the reply was a redirect
  // that is still loading, or a fault.
  let repeatable = new WeakMap();

  const visibleValues = (form) =>
    JSON.stringify([...form.elements].filter((field) => field.matches("input:not([type=hidden]), select, textarea"))
      .map((field) => [field.name, field.value, field.checked]));

  body.addEventListener("htmx:configRequest", (event) => {
    const { verb, target, elt: control, path: url, formData, errors, headers, triggeringEvent } = event.detail;
    Object.assign(headers, outbox.headers);
    if (verb !== "post" || target !== page) return;
    event.preventDefault();
    if (errors.length) return; // validity.js has said why

    const fields = [...formData];
    const intent = JSON.stringify([url, fields]);
    const isRepeat = (earlier) => earlier?.intent === intent;
    const unanswered = outbox.pending.findLast((change) => change.control === control);
    if (isRepeat(unanswered) && !control.matches(".stepper")) return;

    const form = control.closest("form");
    const button = control === form ? triggeringEvent?.submitter : control;
    const source = button ?? (triggeringEvent?.target.form ? triggeringEvent.target : control);
    const change = {
      key: isRepeat(repeatable.get(control)) ? repeatable.get(control).key : outbox.newKey(),
      url, fields, intent, control, form,
      label: feedback.labelOf(source),
      marked: [control, button].filter(Boolean),
      values: form && visibleValues(form),
      texts: [],
    };
    repeatable.delete(control);
    outbox.tell("change:made", { change });
    outbox.add(change);
  });

  const isSentAgain = (form) => outbox.pending.slice(1).some((next) => next.form === form);
  // Whether the form still holds just what was sent, so that it can follow the page again.
  const isAsSent = ({ form, values }) => form && values === visibleValues(form) && !isSentAgain(form);
  const reset = (form) => HTMLFormElement.prototype.reset.call(form); // a field may be named "reset"

  body.addEventListener("change:saved", ({ detail: { change, reply } }) => {
    if (reply.redirect) return change.control && repeatable.set(change.control, change);
    // Drawing this reply would mix the form's earlier values with its newer ones. The next reply has both.
    if (feedback.savesItself(change.form) && isSentAgain(change.form)) return;
    const mayReset = isAsSent(change);
    document.getElementById("notices").replaceChildren();
    change.control?.dispatchEvent(new Event("accepted", { bubbles: true }));
    htmx.swap(page, reply.text, { swapStyle: "morph" }, { select: "#page", contextElement: page });
    if (mayReset) reset(change.form);
  });

  body.addEventListener("change:refused", ({ detail: { change, reply } }) => {
    if (reply.status >= 500 && change.control) repeatable.set(change.control, change);
    // A tick or a list that was refused goes back to what is saved. Typing stays, to be mended.
    const { form } = change;
    if (feedback.savesItself(form) && isAsSent(change) && !form.querySelector(typing.FIELDS)) reset(form);
  }, { capture: true }); // before the reason is shown, which a reset would clear

  addEventListener("pageshow", () => (repeatable = new WeakMap()));
})();
