// A phone shows one part of a sheet at a time: the one that holds whatever the address points to.
// The choice is kept on the body, which no redraw touches, and in the address, which a reload keeps.
(() => {
  const body = document.body;
  const targetOf = (hash) => document.getElementById(hash.slice(1));

  function show(target) {
    const { id } = target?.closest(".sheet-part") ?? { id: "part-now" };
    body.dataset.part = id;
    for (const link of document.querySelectorAll(".parts-bar a")) link.ariaCurrent = link.hash === `#${id}` || null;
  }

  function goTo(target) {
    show(target);
    if (!target?.closest(".sheet-part")) return;
    if (target.matches(".sheet-part")) scrollTo(0, 0);
    else target.scrollIntoView();
  }

  // The address is replaced, so that Back leaves the sheet rather than retracing its parts.
  body.addEventListener("click", (tap) => {
    const link = tap.target.closest(".sheet a[href^='#']");
    const target = link && targetOf(link.hash);
    if (!target) return;
    tap.preventDefault();
    history.replaceState(history.state, "", link.hash);
    goTo(target);
    target.focus({ preventScroll: true });
  });

  addEventListener("hashchange", () => location.hash !== "#main" && goTo(targetOf(location.hash)));
  goTo(targetOf(location.hash));

  // The roller is up while a trait is picked. Asking with `body:has()` would restyle the whole
  // sheet at each tap and each redraw.
  const showRoller = () => body.toggleAttribute("data-rolling", Boolean(document.querySelector("[form=roller]:checked")));
  for (const event of ["input", "morphed", "pageshow"]) addEventListener(event, showRoller);
  addEventListener("reset", ({ target }) => target.id === "roller" && delete body.dataset.rolling);
})();
