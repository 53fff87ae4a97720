// The pause. It never joins the outbox, where it could wait behind another change.
(() => {
  const RETRY = 1_000;
  const PATIENCE = 5_000;
  const TIME_TO_READ = 1_500; // the banner may have come up under a finger
  const [state, banner, unsent] = ["pause", "paused", "pause-unsent"].map((id) => document.getElementById(id));
  const { ask, end, csrf } = state.dataset;
  let { token } = state.dataset;
  let shownAt = -Infinity;
  let heard = 0; // how often the stream has spoken: a reply that it overtook is out of date
  let retry;

  function show(latest) {
    if (latest && !token) shownAt = performance.now();
    token = latest;
    banner.hidden = !token;
  }

  async function request(url, options) {
    const before = heard;
    const response = await fetch(url, { ...options, redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
    if (stream.isUnreachable(response.status, (name) => response.headers.get(name))) return null;
    if (response.ok) {
      const latest = await response.text();
      if (heard === before) show(latest);
      if (options) heard++; // a poll that was sent before this change knows nothing of it
    }
    return response;
  }

  async function send(url, fields) {
    clearTimeout(retry);
    const options = { method: "POST", headers: { "X-CSRFToken": csrf }, body: new URLSearchParams(fields) };
    const response = await request(url, options).catch(() => null);
    unsent.hidden = Boolean(response?.ok);
    if (!response || response.status >= 500) retry = setTimeout(send, RETRY, url, fields);
    else if (!response.ok) location.reload(); // signed out, or no longer at this table
  }

  document.getElementById("ask-pause").addEventListener("click", ({ target, detail: isPointer }) => {
    if (isPointer) target.blur();
    send(ask);
  });
  document.getElementById("end-pause")?.addEventListener("click", () => {
    if (performance.now() - shownAt > TIME_TO_READ) send(end, { token });
  });
  document.body.addEventListener("stream:ping", ({ detail }) => (heard++, show(detail === "." ? "" : detail)));
  document.body.addEventListener("stream:poll", () => request(ask).catch(() => {}));
})();
