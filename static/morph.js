// The "morph" swap: change the page in place to match a new copy of it.
// An element that stays keeps its focus, its scroll position and whatever was typed into it.
(() => {
  const identity = (element) =>
    [element.tagName, ...["id", "name", "hx-post", "type"].map((name) => element.getAttribute(name)),
      element.type === "radio" || element.type === "checkbox" ? element.value : "",
      element.classList[0]?.startsWith("htmx-") ? "" : element.classList[0]].join("|");

  // What a script put into the page, such as the reason for a refusal, stays while its parent does.
  const isAdded = (element) => element.hasAttribute("data-added");

  // What htmx has yet to read: new elements, and those whose instructions changed.
  const unread = new Set();

  function morphAttributes(old, fresh) {
    // Whether a <details> is open is the reader's choice, and a control's state is feedback.js's.
    const isOurs = (name) => !(name === "open" && old.tagName === "DETAILS") && !name.startsWith("data-state");
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (!isOurs(name) || old.getAttribute(name) === value) continue;
      value === null ? old.removeAttribute(name) : old.setAttribute(name, value);
      if (name.startsWith("hx-")) unread.add(old);
    }
  }

  function pairChildren(old, fresh) {
    const spare = new Map();
    for (const child of old.children) {
      if (isAdded(child)) continue;
      const key = identity(child);
      spare.has(key) ? spare.get(key).push(child) : spare.set(key, [child]);
    }
    const pairs = new Map([...fresh.children].map((child) => [child, spare.get(identity(child))?.shift()]));
    for (const left of spare.values()) left.forEach((child) => child.remove());
    return pairs;
  }

  const defaultOption = ({ options }) =>
    [...options].find((option) => option.defaultSelected) ?? [...options].find((option) => !option.disabled);

  function morph(old, fresh) {
    if (old.isEqualNode(fresh)) return;
    morphAttributes(old, fresh);
    if (old.hasAttribute("data-keep")) return;
    // A notice is sent once, so a refresh without it is no reason to take it away.
    if (old.hasAttribute("data-lingers") && !fresh.children.length) return;
    const isList = old.tagName === "SELECT";
    const chosen = isList && old.selectedOptions[0] !== defaultOption(old) ? old.value : null;
    const pairs = pairChildren(old, fresh);
    // Text is cheap to replace. Elements are moved only when their order has really changed.
    for (const node of [...old.childNodes]) if (node.nodeType !== Node.ELEMENT_NODE) node.remove();
    let cursor = old.firstChild;
    for (const node of [...fresh.childNodes]) {
      const kept = pairs.get(node);
      while (kept && cursor && isAdded(cursor)) cursor = cursor.nextSibling;
      if (kept && kept === cursor) cursor = cursor.nextSibling;
      else old.insertBefore(kept ?? node, cursor);
      if (kept) morph(kept, node);
      else if (node.nodeType === Node.ELEMENT_NODE) unread.add(node);
    }
    // An option that has once been picked ignores its `selected` attribute, so a list is always set.
    // If the reader's choice has gone it shows nothing, rather than something that they did not pick.
    if (isList) old.value = chosen ?? defaultOption(old)?.value;
  }

  htmx.defineExtension("morph", {
    handleSwap(style, target, fragment) {
      if (style !== "morph") return false;
      const fresh = fragment.firstElementChild;
      target.dispatchEvent(new Event("morphing", { bubbles: true }));
      if (fresh) morph(target, fresh);
      unread.forEach((element) => htmx.process(element));
      unread.clear();
      target.dispatchEvent(new Event("morphed", { bubbles: true }));
      return [];
    },
  });
})();
