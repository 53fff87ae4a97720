// The admin's pages: choosing entries, and not losing edits.
(() => {
  const chosen = () => document.querySelectorAll("[name=_selected_action]");
  document.getElementById("whole-page")?.addEventListener("change", ({ target }) => {
    chosen().forEach((box) => (box.checked = target.checked));
  });

  // A laptop has room for the filters beside the list.
  const filters = document.querySelector(".list-filters");
  if (filters && matchMedia("(min-width: 60rem)").matches) filters.open = true;

  const form = document.querySelector("[data-guard]");
  if (!form) return;
  form.querySelector("[aria-invalid]")?.focus();
  let isEdited = "edited" in form.dataset;
  form.addEventListener("input", ({ target }) => (isEdited ||= Boolean(target.closest(".field, .rating"))));
  form.addEventListener("submit", (event) => {
    const dropsEdits = isEdited && event.submitter?.name === "index";
    if (dropsEdits && !confirm(form.dataset.guard)) {
      return event.preventDefault();
    }
    isEdited = false;
    if (form.elements.picture?.files.length) form.querySelector("progress").hidden = false;
  });
  addEventListener("beforeunload", (event) => isEdited && event.preventDefault());
})();
