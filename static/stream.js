// The page's line to the server. It reports on the body: stream:open, stream:message, stream:ping,
// and stream:poll every few seconds while there is no stream, so that the page has to ask.
const stream = (() => {
  const GREETING = 3_000; // the server pings at once, unless a proxy holds the stream back
  const SILENCE = 30_000; // and then every 20 seconds
  const RETRY = 3_000;
  const LONGEST_RETRY = 60_000;
  const POLL = 3_000;
  const LEASE = 50_000;
  const UNREACHABLE = [502, 503, 504, 520, 521, 522, 523, 524, 530];
  const address = document.querySelector("[data-events]").dataset.events;
  const tab = Math.random();
  const tell = (name, detail) => document.body.dispatchEvent(new CustomEvent(`stream:${name}`, { detail }));
  let source, timer, poller;
  let silences = 0; // streams in a row that fell silent
  let pingsNeeded = 1; // before a stream is relied on

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function retry(delay = RETRY) {
    source?.close();
    after(delay, connect);
  }

  // Polling goes on while new streams are tried, until one has proved itself.
  function poll() {
    if (poller) return;
    poller = setInterval(tell, POLL, "poll");
    tell("poll");
  }

  function stopPolling() {
    clearInterval(poller);
    poller = null;
  }

  // A silent stream is closed, since a proxy might yet deliver its old pings, and with them an old pause.
  function giveUp() {
    retry(Math.min(RETRY * 2 ** ++silences, LONGEST_RETRY));
    poll();
  }

  // A browser allows six connections to a host, so a hidden tab gives up its stream.
  // So does a visible one past the fourth, which polls until one of them lets go.
  function connect() {
    source?.close();
    clearTimeout(timer);
    if (document.hidden) return;
    if (silences) poll();
    if (!claimSlot()) return retry(), poll();
    let pings = 0;
    // Some proxies pass a stream's start and hold the rest, so after this a greeting is no proof.
    const stalled = () => ((pingsNeeded = 2), giveUp());
    after(GREETING, giveUp);
    source = new EventSource(address);
    source.onmessage = ({ data }) => (after(SILENCE, stalled), tell("message", data));
    source.addEventListener("ping", ({ data }) => {
      after(SILENCE, stalled);
      claimSlot();
      if (++pings === 1) tell("open");
      if (pings >= pingsNeeded) (stopPolling(), (silences = 0), (pingsNeeded = 1));
      tell("ping", data);
    });
    source.onerror = () => (retry(), poll());
  }

  const SLOTS = ["stream-1", "stream-2", "stream-3", "stream-4"];
  const holder = (slot) => JSON.parse(localStorage.getItem(slot)) ?? { at: 0 };

  function claimSlot() {
    const slot = SLOTS.find((each) => holder(each).tab === tab) ?? SLOTS.find((each) => Date.now() - holder(each).at > LEASE);
    if (slot) localStorage.setItem(slot, JSON.stringify({ tab, at: Date.now() }));
    return slot;
  }

  function disconnect() {
    source?.close();
    clearTimeout(timer);
    stopPolling();
    SLOTS.filter((each) => holder(each).tab === tab).forEach((each) => localStorage.removeItem(each));
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : connect()));
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", connect);
  addEventListener("online", connect);

  // Whether a reply is a proxy's or a tunnel's "no connection". `header` reads one of its headers.
  const isUnreachable = (status, header) =>
    UNREACHABLE.includes(status) || ([404, 429].includes(status) && !header("Brink-Refused"));

  // `retry` is for a page that could not be fetched. While it polls, that is tried again anyway.
  return { isUnreachable, retry: () => poller || retry() };
})();
