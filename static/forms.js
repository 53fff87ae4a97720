// Conveniences in forms: ticking everyone, remembered ticks, and a roll's preview.
(() => {
  const body = document.body;

  body.addEventListener("click", ({ target }) => {
    if (target.matches("[data-all-or-none]")) tickAllOrNone(target.closest("fieldset"));
    if (target.matches("[data-select]")) target.select();
  });

  function tickAllOrNone(fieldset) {
    const boxes = [...fieldset.querySelectorAll('[type="checkbox"][name="characters"]')];
    const tick = !boxes.some((box) => box.checked);
    boxes.forEach((box) => (box.checked = tick));
    fieldset.dispatchEvent(new Event("change", { bubbles: true }));
  }

  // A habit, such as rolling one's own dice, is ticked once and then stays ticked in this browser.
  for (const box of document.querySelectorAll("[data-remembered]")) {
    box.checked = localStorage.getItem(box.name) === "true";
    box.addEventListener("change", () => localStorage.setItem(box.name, box.checked));
  }

  // From a change of the form until its new preview arrives, the old one is of another roll.
  const previewOf = (form) => form?.querySelector("[data-preview]");
  body.addEventListener("input", ({ target }) => {
    const preview = previewOf(target.form);
    if (!preview) return;
    preview.dataset.state = "stale";
    htmx.trigger(preview, "preview");
  });
  body.addEventListener("htmx:afterSwap", ({ target }) => target.matches("[data-preview]") && delete target.dataset.state);
  body.addEventListener("reset", ({ target }) => previewOf(target)?.replaceChildren());

  // The sheet may have changed, by this page's doing or another's.
  function redrawPreviews() {
    const inUse = document.querySelectorAll("[data-preview]:is(:not(:empty), [data-state=stale])");
    for (const preview of inUse) htmx.trigger(preview, "preview");
  }
  body.addEventListener("refreshed", redrawPreviews);
  body.addEventListener("outbox:idle", redrawPreviews);
})();
