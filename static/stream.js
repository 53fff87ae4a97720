// The page's line to the server. It reports on the body: stream:open, stream:message, stream:ping,
// and stream:poll whenever there is no stream, so that the page has to ask.
const stream = (() => {
  const SILENCE = 50_000; // the server pings every 20 seconds
  const RETRY = 3_000;
  const address = document.querySelector("[data-events]").dataset.events;
  const tab = Math.random();
  const tell = (name, detail) => document.body.dispatchEvent(new CustomEvent(`stream:${name}`, { detail }));
  let source, timer;

  function wait(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function retry() {
    source?.close();
    wait(RETRY);
  }

  // A browser allows six connections to a host, so a hidden tab gives up its stream.
  // So does a visible one past the fourth, which polls until one of them lets go.
  function connect() {
    source?.close();
    clearTimeout(timer);
    if (document.hidden) return;
    if (!claimSlot()) return tell("poll"), wait(RETRY);
    source = new EventSource(address);
    source.onopen = () => (wait(SILENCE), tell("open"));
    source.onmessage = ({ data }) => (wait(SILENCE), tell("message", data));
    source.addEventListener("ping", ({ data }) => (wait(SILENCE), claimSlot(), tell("ping", data)));
    source.onerror = () => (retry(), tell("poll"));
  }

  const SLOTS = ["stream-1", "stream-2", "stream-3", "stream-4"];
  const holder = (slot) => JSON.parse(localStorage.getItem(slot)) ?? { at: 0 };

  function claimSlot() {
    const slot = SLOTS.find((each) => holder(each).tab === tab) ?? SLOTS.find((each) => Date.now() - holder(each).at > SILENCE);
    if (slot) localStorage.setItem(slot, JSON.stringify({ tab, at: Date.now() }));
    return slot;
  }

  function disconnect() {
    source?.close();
    clearTimeout(timer);
    SLOTS.filter((each) => holder(each).tab === tab).forEach((each) => localStorage.removeItem(each));
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : connect()));
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", connect);
  addEventListener("online", connect);

  return { retry };
})();
