// A menu closes on a tap elsewhere, on Escape, and once a form in it has been accepted.
// Escape also puts away a page that has just been shown.
(() => {
  function shut(menu) {
    if (!menu) return;
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus({ preventScroll: true });
    menu.open = false;
  }

  const opened = () => [...document.querySelectorAll(".menu[open]")];
  addEventListener("click", ({ target }) => opened().filter((menu) => !menu.contains(target)).forEach(shut));
  // One that opens upward may reach past the top of a page that is scrolled.
  addEventListener("click", ({ target }) => {
    const panel = target.closest(".menu > summary")?.nextElementSibling;
    requestAnimationFrame(() => panel?.getBoundingClientRect().top < 0 && panel.scrollIntoView());
  });
  addEventListener("keydown", ({ key, repeat }) => {
    if (key !== "Escape" || repeat) return;
    opened().forEach(shut);
    document.querySelector("[data-on-escape]")?.click();
  });
  addEventListener("accepted", ({ target }) => shut(target.closest(".menu")));
})();
