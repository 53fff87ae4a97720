// Keeping the page current. The stream says only that something changed; the page fetches itself.
(() => {
  const body = document.body;
  const page = document.getElementById("page");
  const connection = document.getElementById("connection");
  const announcer = document.getElementById("announcer");
  const { tab } = outbox;
  const here = () => location.pathname + location.search;

  // Replies that overlap may arrive out of order, so the last of them is followed by a refresh.
  let inFlight = 0;
  let isStale = false;
  let isOvertaken = false; // a change was sent after the refresh was, so the refresh is out of date

  function refresh() {
    isStale = inFlight > 0;
    if (isStale) return;
    isOvertaken = false;
    htmx.ajax("GET", here(), { source: page, target: page }).catch(() => {});
  }

  function begin() {
    isStale ||= inFlight > 0;
    inFlight += 1;
  }

  function end(isLeaving) {
    inFlight -= 1;
    if (isStale && !inFlight && !isLeaving) refresh();
  }

  body.addEventListener("htmx:beforeSend", ({ detail: { xhr, target, elt } }) => {
    if (target !== page) return;
    begin();
    xhr.addEventListener("loadend", () => {
      if (elt === page) refreshed(xhr);
      end(xhr.getResponseHeader("HX-Redirect"));
    });
  });
  body.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.requestConfig.elt === page && isOvertaken) detail.shouldSwap = false;
  });
  body.addEventListener("outbox:busy", () => (begin(), (isOvertaken = true)));
  body.addEventListener("outbox:idle", ({ detail }) => end(detail.isLeaving));
  // A refusal often means that the page is behind.
  body.addEventListener("change:refused", () => (isStale = true));

  function refreshed(xhr) {
    const { status } = xhr;
    const isGone = status === 404 && !stream.isUnreachable(status, (name) => xhr.getResponseHeader(name));
    if (status === 403 || isGone) return location.reload(); // the page is no longer ours
    connection.textContent = status === 200 ? "" : connection.dataset.lost;
    if (status !== 200) return stream.retry();
    body.dispatchEvent(new Event("refreshed"));
  }

  body.addEventListener("stream:open", () => (outbox.retryNow(), refresh()));
  body.addEventListener("stream:message", ({ detail: marker }) => {
    if (marker === tab) return;
    outbox.tell("changed-elsewhere");
    refresh();
  });
  body.addEventListener("stream:poll", refresh);
  addEventListener("offline", refresh);

  // New results are read out, and shown at the foot of the screen if they are out of sight.
  const news = () => [...page.querySelectorAll("[data-announce]")];
  const known = new Set(news().map((element) => element.id));
  let address = here();

  body.addEventListener("morphed", () => {
    const fresh = news().filter((element) => !known.has(element.id));
    fresh.forEach((element) => known.add(element.id));
    const isSamePage = address === here();
    address = here();
    if (!isSamePage || !fresh.length) return;
    // What is in sight is measured once the form has been reset too, which saves a layout.
    queueMicrotask(() => announcer.replaceChildren(...fresh.slice(0, 6).map(announcement)));
  });

  // Whoever is picking the next roll has read the last.
  body.addEventListener("input", ({ target }) => target.matches("[form=roller]") && announcer.replaceChildren());

  function announcement(element) {
    const { top } = element.getBoundingClientRect();
    const note = document.createElement("div");
    const parts = [...element.querySelectorAll(":scope > :is(h2, .about, .result), :scope > .with-face > .about")];
    if (top > 0 && top < innerHeight - 80) {
      note.className = "unseen";
      note.textContent = parts.map((part) => (part.querySelector(".fact:not([data-fact='storyteller.pooled'])") ?? part).textContent)
        .map((words) => words.trim().replace(/[^.!?…:]$/, "$&.")).join(" ");
    } else {
      note.className = "toast";
      note.append(...parts.map((part) => part.cloneNode(true)));
      // A tap puts it away, unless it was meant for the button that stood here a moment ago.
      setTimeout(() => note.addEventListener("click", () => note.remove()), 1_500);
    }
    setTimeout(() => note.remove(), 7_000);
    return note;
  }
})();
