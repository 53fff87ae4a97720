// Copying a result as text. It is read off the page, so it holds only what this reader may know, and is
// ready within the tap, as a browser demands. campaign/characters/plain_text.py writes the same lines.
(() => {
  const SHOWN_FOR = 2_500;
  const { copied, copyByHand } = document.getElementById("words").dataset;
  const textOf = (node) => node.textContent.trim();
  const aside = (tag) => tag && `(${textOf(tag)})`;
  const spaced = (...parts) => parts.filter(Boolean).join(" ");

  function line(element) {
    const find = (selector) => element.querySelector(selector);
    if (element.matches("blockquote > p")) return `> ${textOf(element)}`;
    if (element.matches(".tag")) return aside(element);
    if (element.matches(".throw")) {
      const faces = [...element.querySelectorAll(".die")].map(textOf).join(" ");
      return spaced(textOf(element.firstElementChild), faces && `[${faces}]`, aside(find(".tag")));
    }
    if (element.matches("li")) return spaced(`${textOf(find("b"))}:`, textOf(find("span")), aside(find(":scope > em")));
    return element.matches(".chapter > p") ? textOf(element).replace(/\s+/g, " ") : textOf(element);
  }

  function asText(result) {
    const parts = [...result.querySelectorAll(".about, .chapter > p, .result :is(p, li), footer > .tag")];
    const own = parts.filter((part) => part.closest(".entry, .chapter") === result);
    return own.map(line).filter(Boolean).join("\n");
  }

  // Plain HTTP has no clipboard API, so the text is selected in a field, and copied from there.
  // If that is refused too, the field stays for its reader.
  function copyFromField(text, button) {
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    field.setAttribute("aria-label", copyByHand);
    field.dataset.added = "";
    button.parentNode.after(field);
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, text.length);
    if (!document.execCommand("copy")) return field.addEventListener("blur", () => setTimeout(() => field.remove()));
    button.focus({ preventScroll: true });
    field.remove();
    report(button);
  }

  function report(button) {
    const note = Object.assign(document.createElement("div"), { className: "unseen", textContent: copied });
    document.getElementById("announcer").append(note);
    button.dataset.stateCopied = copied;
    setTimeout(() => (note.remove(), delete button.dataset.stateCopied), SHOWN_FOR);
  }

  document.body.addEventListener("click", ({ target: button }) => {
    if (!button.matches("[data-copy]")) return;
    const text = asText(button.closest(".entry, .chapter"));
    if (!navigator.clipboard) return copyFromField(text, button);
    navigator.clipboard.writeText(text).then(() => report(button), () => copyFromField(text, button));
  });
})();
