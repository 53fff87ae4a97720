// Sending changes: one-use keys, refusals, and keeping what was typed.
(() => {
  const body = document.body;
  const refusal = document.getElementById("refusal");
  const words = refusal.dataset; // translated by the server
  const unsaved = new Set();
  const sent = new WeakMap();
  const typedInto = (form) => new URLSearchParams(new FormData(form)).toString();
  const isChange = (event) => event.detail.requestConfig?.verb === "post";

  body.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb !== "post") return;
    Object.assign(detail.headers, { "X-CSRFToken": body.dataset.csrf, "Brink-Key": body.dataset.key });
    if (detail.elt.tagName === "FORM") sent.set(detail.elt, typedInto(detail.elt));
  });

  body.addEventListener("htmx:beforeSwap", (event) => {
    const { xhr, requestConfig } = event.detail;
    const form = requestConfig.elt;
    if (!isChange(event) || xhr.status >= 400) return;
    body.dataset.key = xhr.getResponseHeader("Brink-Key") ?? body.dataset.key;
    refusal.textContent = "";
    document.getElementById("notices").replaceChildren();
    unsaved.delete(form);
    form.dispatchEvent(new Event("accepted", { bubbles: true }));
    // Once the page shows the change, the form can follow the page again, unless typing went on.
    if (form.tagName === "FORM" && sent.get(form) === typedInto(form)) {
      body.addEventListener("morphed", () => HTMLFormElement.prototype.reset.call(form), { once: true });
    }
  });

  function refuse(event, reason) {
    refusal.textContent = reason;
    event.detail.elt.classList.add("refused");
  }

  body.addEventListener("htmx:responseError", (event) => {
    const { xhr } = event.detail;
    const isExplained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const reasons = { 400: words.tooLarge, 403: words.forbidden, 404: words.gone };
    if (!isChange(event) && !isExplained) return;
    refuse(event, isExplained ? xhr.responseText : reasons[xhr.status] ?? words.failed);
  });

  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    body.addEventListener(failure, (event) => {
      if (!isChange(event)) return;
      const saves = event.detail.elt.matches(".saves");
      if (saves) unsaved.add(event.detail.elt);
      refuse(event, saves ? words.willSave : words.tryAgain);
    });
  }
  body.addEventListener("reconnected", () => unsaved.forEach((form) => htmx.trigger(form, "submit")));
  refusal.addEventListener("click", () => (refusal.textContent = ""));

  // A reply can arrive between the two halves of a double tap, and put a new button under it.
  let lastTap = { timeStamp: -Infinity };
  body.addEventListener("click", (tap) => {
    if (tap.target.matches("[data-all-or-none]")) tickAllOrNone(tap.target.closest("fieldset"));
    if (tap.target.matches("[data-select]")) tap.target.select();
    if (!tap.target.closest("button") || !tap.detail) return;
    const isNear = Math.hypot(tap.pageX - lastTap.pageX, tap.pageY - lastTap.pageY) < 20;
    if (isNear && tap.timeStamp - lastTap.timeStamp < 350) {
      tap.preventDefault();
      tap.stopPropagation();
    }
    lastTap = { timeStamp: tap.timeStamp, pageX: tap.pageX, pageY: tap.pageY };
  }, true);

  function tickAllOrNone(fieldset) {
    const boxes = [...fieldset.querySelectorAll('[type="checkbox"][name="characters"]')];
    const tick = !boxes.some((box) => box.checked);
    boxes.forEach((box) => (box.checked = tick));
    fieldset.dispatchEvent(new Event("change", { bubbles: true }));
  }

  // A phone may be locked with a field half typed.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && document.activeElement?.closest(".saves")) document.activeElement.blur();
  });

  // A habit, such as rolling one's own dice, is ticked once and then stays ticked in this browser.
  for (const box of document.querySelectorAll("[data-remembered]")) {
    box.checked = localStorage.getItem(box.name) === "true";
    box.addEventListener("change", () => localStorage.setItem(box.name, box.checked));
  }

  const previewOf = (form) => form?.querySelector("[data-preview]");
  body.addEventListener("input", ({ target }) => previewOf(target.form) && htmx.trigger(previewOf(target.form), "preview"));
  body.addEventListener("reset", ({ target }) => previewOf(target)?.replaceChildren());
  body.addEventListener("refreshed", () => {
    for (const preview of document.querySelectorAll("[data-preview]:not(:empty)")) htmx.trigger(preview, "preview");
  });
})();
