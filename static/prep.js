// Opens a page in the panel under the Table's pins, and again when the Storyteller comes back from a call.
(() => {
  const body = document.body;
  const memory = `beside-${body.dataset.seat}`;
  const panel = () => document.getElementById("beside-page");
  const recall = () => JSON.parse(sessionStorage.getItem(memory));
  const remember = (address, top = 0, pageTop = 0) => sessionStorage.setItem(memory, JSON.stringify({ address, top, pageTop }));

  function mark() {
    for (const pin of document.querySelectorAll(".pins > [data-beside]")) {
      pin.dataset.beside === recall()?.address ? pin.setAttribute("aria-current", "true") : pin.removeAttribute("aria-current");
    }
  }

  function close() {
    sessionStorage.removeItem(memory);
    if (panel()) panel().hidden = true;
    mark();
  }

  // Says whether the page is now in the panel. A reply that has been overtaken is dropped.
  async function load() {
    const { address, top } = recall();
    const reply = await fetch(address, { redirect: "error" }).catch(() => null);
    if (reply?.status === 404 && !stream.isUnreachable(404, (name) => reply.headers.get(name))) close();
    if (!reply?.ok) return false;
    const text = await reply.text();
    if (recall()?.address !== address || !panel()) return true;
    const isOpen = !panel().hidden && panel().parentNode.dataset.stateAddress === address;
    htmx.swap(panel(), text, { swapStyle: "morph" }, { contextElement: panel() });
    panel().parentNode.dataset.stateAddress = address;
    if (!isOpen) panel().scrollTop = top;
    return true;
  }

  body.addEventListener("click", async (event) => {
    if (event.target.closest("[data-closes-beside]")) return close();
    const link = event.target.closest("a");
    const address = link?.closest("[data-beside]")?.dataset.beside;
    if (!address || !panel() || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    remember(address);
    mark();
    if (!(await load())) return location.assign(link.href);
    panel()?.focus({ preventScroll: true });
    panel()?.scrollIntoView({ block: "nearest" });
  });

  body.addEventListener("morphed", mark);
  body.addEventListener("change:saved", () => recall() && load());
  body.addEventListener("changed-elsewhere", () => recall() && load());
  body.addEventListener("stream:poll", () => recall() && load());
  addEventListener("pagehide", () => recall() && panel() && !panel().hidden && remember(recall().address, panel().scrollTop, scrollY));
  mark();
  // Only where the Table's calls stay in sight beside it is the page scrolled back as well.
  const isBeside = matchMedia("(min-width: 60rem)").matches;
  const lowest = () => document.querySelector(".table-main").getBoundingClientRect().bottom - innerHeight;
  if (recall()) load().then((isOpen) => isOpen && isBeside && !scrollY && scrollTo(0, Math.min(recall()?.pageTop, lowest())));
})();
