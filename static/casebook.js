// The casebook's pages: `[[` completion in the editor, printing, and times in the reader's own zone.
(() => {
  const body = document.body;
  const OPEN_LINK = /\[\[([^[\]|#\n]{0,100})$/;
  const PAUSE = 120; // milliseconds without a key, before asking the server
  let box = null; // the text that a link is being typed in
  let timer, asking;

  const listOf = (textarea) => textarea.closest(".text-box").querySelector(".offers");
  const typedIn = (textarea) => textarea.value.slice(0, textarea.selectionStart).match(OPEN_LINK)?.[1];
  const chosen = () => box && listOf(box).querySelector("[aria-selected=true]");

  function close() {
    clearTimeout(timer);
    asking?.abort();
    if (!box) return;
    listOf(box).hidden = true;
    listOf(box).replaceChildren();
    ["aria-activedescendant", "aria-controls"].forEach((name) => box.removeAttribute(name));
    box = null;
  }

  async function ask(textarea, typed) {
    asking = new AbortController();
    const address = `${textarea.form.dataset.complete}?${new URLSearchParams({ q: typed })}`;
    const reply = await fetch(address, { signal: asking.signal, redirect: "error" });
    if (!reply.ok) return;
    const list = listOf(textarea);
    list.innerHTML = await reply.text();
    list.hidden = !list.children.length;
    if (list.hidden) return;
    box = textarea;
    box.setAttribute("aria-controls", list.id);
    place(list);
    choose(list.firstElementChild);
  }

  function choose(option) {
    chosen()?.removeAttribute("aria-selected");
    option.setAttribute("aria-selected", "true");
    option.scrollIntoView({ block: "nearest" });
    box.setAttribute("aria-activedescendant", option.id);
  }

  // Beside the line that is being typed, on the side where a phone's keyboard leaves more room.
  function place(list) {
    const { top, left, width } = box.getBoundingClientRect();
    const style = getComputedStyle(box);
    const ruler = Object.assign(document.createElement("div"), { className: "caret-ruler" });
    Object.assign(ruler.style, { font: style.font, padding: style.padding, width: `${box.clientWidth}px` });
    ruler.textContent = box.value.slice(0, box.selectionStart);
    body.append(ruler);
    const under = top + ruler.offsetHeight - box.scrollTop;
    ruler.remove();
    const over = under - 2 * parseFloat(style.lineHeight);
    const { offsetTop, height } = visualViewport;
    const [above, below] = [over - offsetTop, offsetTop + height - under];
    Object.assign(list.style, { left: `${left}px`, width: `${Math.min(width, 420)}px`, maxHeight: `${Math.max(above, below) - 8}px` });
    list.style.top = `${list.offsetHeight <= below ? under : over - list.offsetHeight}px`;
  }

  function insert(textarea, text, start, end) {
    textarea.focus();
    textarea.setRangeText(text, start, end, "end");
    textarea.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function accept(option) {
    const caret = box.selectionStart;
    const rest = box.value.slice(caret).match(/^[^[\]|#\n]*(\]\]|(?=[|#][^[\n]*\]\]))/);
    const closing = rest && !rest[1] ? "" : "]]"; // A label or a heading that follows is kept.
    insert(box, option.dataset.link + closing, caret - typedIn(box).length, caret + (rest?.[0].length ?? 0));
  }

  body.addEventListener("input", ({ target }) => {
    if (!target.matches(".text-box textarea")) return;
    const typed = typedIn(target);
    close();
    if (typed !== undefined) timer = setTimeout(() => ask(target, typed).catch(() => {}), PAUSE);
  });

  body.addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, isComposing } = event;
    if (isComposing) return;
    if (key === "Enter" && (ctrlKey || metaKey)) return target.closest(".editor")?.querySelector(".primary").click();
    const option = chosen();
    if (!option) return;
    if (key === "ArrowDown") choose(option.nextElementSibling ?? option.parentElement.firstElementChild);
    else if (key === "ArrowUp") choose(option.previousElementSibling ?? option.parentElement.lastElementChild);
    else if (key === "Enter" || key === "Tab") accept(option);
    else if (["Escape", "ArrowLeft", "ArrowRight", "Home", "End"].includes(key)) return close();
    else return;
    event.preventDefault();
  });

  // The text keeps the focus, and a phone its keyboard.
  body.addEventListener("mousedown", (event) => event.target.closest(".offers, button[data-link]") && event.preventDefault());
  body.addEventListener("focusout", close);
  addEventListener("scroll", () => box && place(listOf(box)), { passive: true });

  body.addEventListener("click", ({ target }) => {
    const option = target.closest(".offers > div");
    if (option) return accept(option);
    close();
    if (target.matches("[data-print]")) print();
    if (target.matches("button[data-link]")) {
      const textarea = target.closest(".text-box").querySelector("textarea");
      insert(textarea, "[[", textarea.selectionEnd, textarea.selectionEnd);
    }
  });

  // Until a text has been tapped, “Add a link” adds at its end.
  for (const text of document.querySelectorAll(".text-box textarea")) text.selectionStart = text.value.length;

  function localTimes() {
    const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    for (const time of document.querySelectorAll(".casebook time[datetime]")) time.textContent = format.format(new Date(time.dateTime));
  }
  body.addEventListener("morphed", localTimes);
  localTimes();
})();
