// The outbox sends changes one at a time, in order, each under its own idempotency key, until the
// server answers. It reports on the body: outbox:busy, change:waiting, change:saved, change:refused
// and outbox:idle. What is unsent when the page is left is sent by the tab's next page.
const outbox = (() => {
  const TIMEOUT = 20_000;
  const UPLOAD_TIMEOUT = 120_000;
  const PAUSES = [500, 1_000, 2_000, 4_000];
  const { csrf, seat, signIn } = document.body.dataset;
  const STORE = `outbox-${seat}`;

  // crypto.randomUUID is missing on plain HTTP.
  const newKey = () =>
    Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const tell = (name, detail) => document.body.dispatchEvent(new CustomEvent(name, { detail }));
  const tab = newKey();
  const headers = { "X-CSRFToken": csrf, "Brink-Tab": tab };
  const pending = [];
  let destination = null;
  let endPause = () => {};

  // A change has a `key`, a `url`, `fields` as pairs, a `label`, and the `texts` typed for it.
  function add(change) {
    pending.push(change);
    if (pending.length === 1) drain();
    else if (pending[0].hasWaited) wait(change);
  }

  async function drain() {
    tell("outbox:busy");
    while (pending.length) {
      const reply = await deliver(pending[0]);
      const isSaved = reply.status === 200 && !reply.isSignedOut;
      if (isSaved) destination ??= reply.redirect;
      tell(isSaved ? "change:saved" : "change:refused", { change: pending[0], reply });
      pending.shift(); // only now, since drawing the reply can blur a field and so add a change
    }
    store();
    tell("outbox:idle", { isLeaving: Boolean(destination) });
    if (destination) location.assign(destination);
    destination = null;
  }

  async function deliver(change) {
    for (let attempt = 0; ; attempt++) {
      const reply = await post(change).catch(() => null);
      if (reply) return reply;
      destination = null; // a link that was tapped a while ago should not take anyone by surprise
      pending.forEach(wait);
      await new Promise((resolve) => {
        endPause = resolve;
        setTimeout(resolve, PAUSES[attempt] ?? PAUSES.at(-1));
      });
    }
  }

  function wait(change) {
    change.hasWaited = true;
    tell("change:waiting", { change });
  }

  const isUpload = (change) => change.fields.some(([, value]) => value instanceof File);

  async function post(change) {
    const body = isUpload(change) ? new FormData() : new URLSearchParams();
    for (const [name, value] of change.fields) body.append(name, value);
    const response = await fetch(change.url, {
      method: "POST",
      body,
      headers: { ...headers, "Brink-Key": change.key, "HX-Request": "true", "HX-Current-URL": location.href },
      signal: AbortSignal.timeout(isUpload(change) ? UPLOAD_TIMEOUT : TIMEOUT),
    });
    if (stream.isUnreachable(response.status, (name) => response.headers.get(name))) return null;
    const redirect = response.headers.get("HX-Redirect");
    return {
      status: response.status,
      type: response.headers.get("Content-Type"),
      text: await response.text(),
      redirect,
      isSignedOut: redirect?.startsWith(signIn),
    };
  }

  const retryNow = () => endPause();
  addEventListener("online", retryNow);

  // A link waits for the changes before it, so that the next page shows them.
  addEventListener("click", (tap) => {
    const link = tap.target.closest("a[href]:not([download], [target], [href^='#'])");
    if (!link || tap.defaultPrevented || tap.ctrlKey || tap.metaKey || tap.shiftKey) return;
    if (!pending.length || pending[0].hasWaited) return;
    tap.preventDefault();
    destination = link.href;
  });
  addEventListener("beforeunload", (event) => pending.length && event.preventDefault());

  // A phone may discard a hidden tab without warning, so hiding counts as leaving.
  function store() {
    const kept = pending.filter((change) => !isUpload(change));
    sessionStorage.setItem(STORE, JSON.stringify(kept, ["key", "url", "fields", "label", "texts", "text"]));
  }
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
  document.addEventListener("DOMContentLoaded", () => {
    const kept = JSON.parse(sessionStorage.getItem(STORE)) ?? [];
    sessionStorage.removeItem(STORE);
    for (const change of kept) add({ ...change, hasWaited: true });
  });

  return { add, headers, newKey, pending, retryNow, tab, tell };
})();
