// Nothing typed is lost. A field that saves itself says which text it replaces, so that the server
// can refuse a clash, and text whose field or page goes away is shown again on a card.
const typing = (() => {
  const FIELDS = "textarea, input:not([type]), input[type=text], input[type=number]";
  const CLASH = 409;
  const body = document.body;
  const cards = document.getElementById("unsent");
  const STORE = `unsent-${body.dataset.seat}`;
  // Each field with typing that is not saved yet: its `label`, and in `was` the text that the typing
  // began from, followed by any that has been sent since.
  const drafts = new Map();

  const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
  const isSending = (field) => outbox.pending.some((change) => change.typed?.get(field) === field.value);

  body.addEventListener("input", ({ target: field }) => {
    if (drafts.has(field) || !field.matches(FIELDS) || !field.form?.hasAttribute("hx-post")) return;
    const savesItself = feedback.savesItself(field.form);
    // The number or the dice for one tap are not worth a warning.
    if (!savesItself && field.matches("[type=number], [inputmode=decimal]")) return;
    if (field.form.dataset.state === "saved") feedback.unmark(field.form);
    drafts.set(field, { label: feedback.labelOf(field), was: [field.defaultValue], savesItself });
  });

  function forget(field) {
    drafts.get(field)?.clash?.remove();
    drafts.delete(field);
  }

  body.addEventListener("reset", ({ target }) => [...target.elements].forEach(forget));

  // Typing that was taken back sends nothing, and the field should follow the page again.
  body.addEventListener("focusout", ({ target: field }) => {
    const { was, savesItself } = drafts.get(field) ?? {};
    if (savesItself && field.name === "value" && was.length === 1 && was[0] === field.value) field.form.reset();
  });

  // A phone may be locked with a field half typed, and Safari leaves the focus in it on a tap elsewhere.
  function saveFocused(tapped) {
    const field = document.activeElement;
    if (drafts.get(field)?.savesItself && !field.form.contains(tapped)) field.blur();
  }
  document.addEventListener("visibilitychange", () => document.hidden && saveFocused(null), { capture: true });
  body.addEventListener("click", ({ target }) => target.closest("a, button") && saveFocused(target), { capture: true });

  body.addEventListener("change:made", ({ detail: { change } }) => {
    const fields = [...(change.form?.elements ?? [])].filter((field) => drafts.has(field));
    change.typed = new Map(fields.map((field) => [field, field.value]));
    change.texts = fields.filter(hasUnsavedText).map(textOf);
    const field = change.form?.querySelector(`:is(${FIELDS})[name=value]`);
    if (!field || !feedback.savesItself(change.form)) return;
    const was = drafts.get(field)?.was ?? [field.defaultValue];
    change.fields.push(...was.map((text) => ["was", text]));
    was.push(field.value);
  });

  body.addEventListener("change:saved", ({ detail: { change } }) => {
    for (const [field, sent] of change.typed ?? []) {
      if (field.value === sent) forget(field);
      else if (drafts.has(field)) drafts.get(field).was = [sent];
    }
  }, { capture: true }); // before the reply is drawn, which may take the field away

  body.addEventListener("change:refused", ({ detail: { change, reply } }) => {
    if (!change.control) change.texts.forEach(addCard); // typed on an earlier page
    for (const field of change.typed?.keys() ?? []) {
      if (reply.status === CLASH && drafts.has(field)) drafts.get(field).isClashing = true;
    }
  });

  // Clashes

  function showClash(field, draft) {
    if (draft.was.includes(field.defaultValue)) return; // the other text has not arrived yet
    if (!draft.clash) {
      draft.clash = copyOf("clash");
      draft.clash.querySelector("[data-theirs]").addEventListener("click", () => field.form.reset());
      draft.clash.querySelector("[data-mine]").addEventListener("click", () => {
        draft.clash.remove();
        Object.assign(draft, { was: [field.defaultValue], isClashing: false, clash: null });
        field.form.requestSubmit();
      });
    }
    if (!draft.clash.isConnected) field.form.append(draft.clash);
    draft.clash.querySelector("blockquote").textContent = field.defaultValue;
  }

  // While both texts are shown, only the choice between them saves.
  body.addEventListener("htmx:confirm", (event) => {
    if (event.target.matches("form:has(> .clash)")) event.preventDefault();
  });

  // Text with nowhere to go

  const hasUnsavedText = (field) =>
    field.value.trim() && ![field.defaultValue, drafts.get(field).was[0]].includes(field.value);
  const textOf = (field) => ({ label: drafts.get(field).label, text: field.value });
  const unsentFields = () => [...drafts.keys()].filter((field) => hasUnsavedText(field) && !isSending(field));

  function addCard({ label, text }) {
    const card = copyOf("unsent-card");
    card.querySelector("label").prepend(feedback.say("typedIn", { label }));
    Object.assign(card.querySelector("textarea"), { title: label, value: text });
    card.querySelector("button").addEventListener("click", () => card.remove());
    cards.append(card);
  }

  // The cards stay until they are discarded, so the page makes room to scroll out from under them.
  new ResizeObserver(() => (body.style.paddingTop = cards.offsetHeight ? `${cards.offsetHeight + 16}px` : "")).observe(cards);

  function review() {
    for (const [field, draft] of drafts) {
      if (isSending(field)) continue;
      if (!field.isConnected || field.disabled || field.readOnly) {
        if (hasUnsavedText(field)) addCard(textOf(field));
        forget(field);
      } else if (draft.isClashing) showClash(field, draft);
    }
  }
  body.addEventListener("morphed", review);
  body.addEventListener("outbox:idle", review);

  // Not every browser asks before leaving, so the tab's next page shows the text as well.
  function store() {
    const shown = [...cards.querySelectorAll("textarea")].map(({ title, value }) => ({ label: title, text: value }));
    sessionStorage.setItem(STORE, JSON.stringify([...shown, ...unsentFields().map(textOf)]));
  }
  addEventListener("beforeunload", (event) => unsentFields().length && event.preventDefault());
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
  JSON.parse(sessionStorage.getItem(STORE))?.forEach(addCard);
  sessionStorage.removeItem(STORE);

  return { FIELDS };
})();
