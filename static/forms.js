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

  const previewOf = (form) => form?.querySelector("[data-preview]");
  body.addEventListener("input", ({ target }) => previewOf(target.form) && htmx.trigger(previewOf(target.form), "preview"));
  body.addEventListener("reset", ({ target }) => previewOf(target)?.replaceChildren());
  body.addEventListener("refreshed", () => {
    for (const preview of document.querySelectorAll("[data-preview]:not(:empty)")) htmx.trigger(preview, "preview");
  });
})();
