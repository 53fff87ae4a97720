// Showing what became of a change: a mark on its control, and the reason beside it if it was refused.
const feedback = (() => {
  const SAVED_FOR = 2_500;
  const NEWS_FOR = 8_000;
  const TIME_TO_READ = 3_000;
  const body = document.body;
  const words = document.getElementById("words").dataset; // translated by the server
  const waiting = document.getElementById("waiting");
  const refusal = document.getElementById("refusal");
  const reasons = new Map(); // a control or field, and the paragraph beside it
  const timers = new WeakMap();
  let lastReason = null;

  const say = (word, values = {}) => words[word].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const savesItself = (form) => Boolean(form?.matches('form[hx-post][hx-trigger*="change"]'));

  function labelOf(element) {
    const label = (element.labels?.[0] ?? element).cloneNode(true);
    label.querySelectorAll("select, textarea, small").forEach((part) => part.remove());
    return element.getAttribute("aria-label") ?? label.textContent.trim().replace(/\s+/g, " ");
  }

  function later(element, delay, action) {
    clearTimeout(timers.get(element));
    if (action) timers.set(element, setTimeout(action, delay));
  }

  // The states are sending, waiting, saved and refused.
  function mark(element, state) {
    Object.assign(element.dataset, { state, stateLabel: words[state] });
    later(element, SAVED_FOR, state === "saved" && (() => unmark(element)));
  }

  function unmark(element) {
    delete element.dataset.state;
    delete element.dataset.stateLabel;
  }

  function markChange(change, state) {
    const isFollowed = (element) => outbox.pending.slice(1).some((next) => next.marked?.includes(element));
    const isEnd = state === "saved" || state === "refused";
    for (const element of change.marked ?? []) if (!isEnd || !isFollowed(element)) mark(element, state);
  }

  function explain(element, reason) {
    const paragraph = reasons.get(element) ?? document.createElement("p");
    paragraph.className = "error why-not";
    paragraph.dataset.added = "";
    paragraph.textContent = reason;
    if (element.tagName === "FORM") element.append(paragraph);
    else (element.closest("label") ?? element).after(paragraph);
    reasons.set(element, paragraph);
    mark(element, "refused");
    announce(reason, paragraph);
  }

  function clear(element) {
    if (!reasons.has(element)) return;
    if (reasons.get(element) === lastReason) refusal.textContent = "";
    reasons.get(element).remove();
    reasons.delete(element);
    [element, ...element.querySelectorAll("button[data-state=refused]")].forEach(unmark);
  }

  function clearForm(form) {
    for (const element of reasons.keys()) if (element === form || element.form === form) clear(element);
  }

  // The alert is always read out, and is shown unless the same words are in sight beside the control.
  function announce(reason, paragraph = null) {
    const earlier = lastReason ? "" : refusal.textContent;
    refusal.textContent = earlier.includes(reason) ? earlier : `${earlier}\n${reason}`.trim();
    lastReason = earlier ? null : paragraph;
    placeAlert();
  }

  function placeAlert() {
    const box = lastReason?.getBoundingClientRect();
    const inSight = box && document.elementFromPoint(box.x + box.width / 2, box.bottom - 2);
    // A clash speaks for itself, and the alert must not lie over its buttons.
    const clash = lastReason?.parentElement?.querySelector(".clash")?.getBoundingClientRect();
    const showsClash = clash && clash.bottom > 0 && clash.top < innerHeight;
    refusal.classList.toggle("unseen", Boolean(showsClash || (inSight && inSight === lastReason)));
  }

  function reasonFor({ status, type, text, isSignedOut }) {
    if (isSignedOut) return words.signedOut;
    if (type?.startsWith("text/plain")) return text;
    return { 400: words.tooLarge, 403: words.forbidden, 404: words.gone, 413: words.tooLarge }[status] ?? words.failed;
  }

  body.addEventListener("change:made", ({ detail: { change } }) => {
    // A field that saves itself keeps its reason for as long as it holds what was refused.
    for (const element of reasons.keys()) if (!savesItself(element.form ?? element)) clear(element);
    clearForm(change.form);
    refusal.textContent = "";
    if (!outbox.pending.length) waiting.textContent = "";
    markChange(change, "sending");
  });

  body.addEventListener("change:waiting", ({ detail: { change } }) => {
    markChange(change, "waiting");
    later(waiting);
    if (waiting.textContent !== words.willSend) waiting.textContent = words.willSend;
  });

  body.addEventListener("change:saved", ({ detail: { change, reply } }) => {
    clear(change.control);
    markChange(change, reply.redirect ? "sending" : "saved");
    if (!change.hasWaited) return;
    waiting.textContent = say("savedLate", change);
    later(waiting, NEWS_FOR, () => (waiting.textContent = ""));
  });

  body.addEventListener("change:refused", ({ detail: { change, reply } }) => {
    const reason = reasonFor(reply);
    const isThere = change.control?.isConnected;
    if (isThere) explain(change.control, reason);
    markChange(change, "refused");
    if (change.hasWaited) waiting.textContent = "";
    if (change.hasWaited || !isThere) announce(`${say("notSaved", change)} ${reason}`);
  });

  // What stopped a tap may be over once someone else has acted. Typing keeps its reason, to be mended.
  body.addEventListener("changed-elsewhere", () => {
    for (const [element, paragraph] of reasons) {
      if ((element.form ?? element).querySelector(typing.FIELDS)) continue;
      setTimeout(() => reasons.get(element) === paragraph && clear(element), TIME_TO_READ);
    }
  });

  // Requests that change nothing, such as a search or a file's preview, are sent by htmx itself.
  body.addEventListener("htmx:responseError", ({ detail: { xhr, requestConfig } }) => {
    const reply = { status: xhr.status, type: xhr.getResponseHeader("Content-Type"), text: xhr.responseText };
    const isExplained = xhr.status < 500 && reply.type?.startsWith("text/plain");
    if (isExplained || requestConfig.verb === "post") announce(reasonFor(reply));
  });
  body.addEventListener("htmx:sendError", ({ detail }) => {
    if (detail.requestConfig.verb === "post") announce(words.tryAgain);
  });

  // A list that picks what the page shows goes back to what it does show.
  body.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig: { elt } } }) => {
    if (!elt.matches("form[data-picks-view]") || xhr.status === 200) return;
    elt.reset();
    announce(words.tryAgain);
  });

  body.addEventListener("reset", ({ target }) => clearForm(target));
  body.addEventListener("morphed", () => setTimeout(placeAlert)); // once typing.js has shown any clash
  // A scroll, or a tap on another part of a sheet, can take the reason out of sight.
  for (const event of ["scroll", "click"]) addEventListener(event, () => refusal.textContent && placeAlert());
  refusal.addEventListener("click", () => (refusal.textContent = ""));

  return { clear, explain, labelOf, mark, savesItself, say, unmark };
})();
