// The shared screen. It keeps itself current, and fits all that it shows, since nobody is there to scroll.
(() => {
  const SMALLEST = 0.3; // scale
  const SMALLEST_TO_READ = 0.7; // A page that needs less is turned, a screenful at a time.
  const STEP = 0.05;
  const PER_LETTER = 60; // milliseconds in which to read it, as when reading aloud
  const SHORTEST_READ = 10_000;
  const KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
  const OVERLAP = 0.15; // of each screenful with the last
  const body = document.body;
  const [page, paused, connection] = ["page", "paused", "connection"].map((id) => document.getElementById(id));
  const scrolls = matchMedia("(orientation: portrait)"); // as on a phone
  let isFetching = false;
  let isStale = false;
  let reading = { key: null, turns: 0, timer: null }; // of the page that is up;

  function refresh() {
    isStale = isFetching;
    if (isFetching) return;
    isFetching = true;
    htmx.ajax("GET", location.pathname, { source: page, target: page }).catch(() => {});
  }

  function refreshed(xhr) {
    const { status } = xhr;
    isFetching = false;
    if (xhr.getResponseHeader("Brink-Screen") === "off") return switchOff();
    connection.textContent = status === 200 ? "" : connection.dataset.lost;
    if (status !== 200) stream.retry();
    else if (isStale) refresh();
  }

  // The link has been revoked. The screen is blank even if the reload is slow.
  function switchOff() {
    body.hidden = true;
    location.reload();
  }

  function fit(box) {
    const content = box.querySelector("first" in box.dataset ? ":scope > div > *" : ":scope > div");
    const turns = "turns" in box.dataset;
    let scale = Number(box.dataset.largest);
    const height = () => (box.style.setProperty("--scale", scale), content.offsetHeight * scale);
    while (height() > box.clientHeight && scale - STEP > (turns ? SMALLEST_TO_READ : SMALLEST) - STEP / 2) scale -= STEP;
    const spare = box.clientHeight - height();
    box.style.setProperty("--spare", `${Math.max(spare, 0)}px`);
    if (turns && spare < -1) showScreenful(box, -spare);
  }

  function showScreenful(box, excess) {
    const count = Math.ceil(excess / (box.clientHeight * (1 - OVERLAP))) + 1;
    const index = ((reading.turns % count) + count) % count;
    box.style.setProperty("--turned", `${(excess * index) / (count - 1)}px`);
    if (index < count - 1) box.style.maskImage = "linear-gradient(#000 88%, transparent)"; // The text goes on.
    document.getElementById("sheet-number").textContent = `${index + 1} / ${count}`;
    reading.timer ??= setTimeout(turn, Math.max((box.textContent.length * PER_LETTER) / count, SHORTEST_READ), 1);
  }

  function turn(by) {
    clearTimeout(reading.timer);
    reading = { ...reading, turns: reading.turns + by, timer: null };
    fitAll();
  }

  function fitAll() {
    const key = document.getElementById("shown")?.dataset.page;
    if (key !== reading.key) {
      clearTimeout(reading.timer);
      reading = { key, turns: 0, timer: null };
    }
    document.getElementById("sheet-number")?.replaceChildren();
    for (const box of page.querySelectorAll(".fitted")) {
      box.removeAttribute("style");
      if (!scrolls.matches) fit(box);
    }
  }

  body.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => xhr.addEventListener("loadend", () => refreshed(xhr)));
  for (const name of ["stream:open", "stream:message", "stream:poll"]) body.addEventListener(name, refresh);
  addEventListener("offline", refresh);

  // A ping tells of a pause at once. A screen that polls learns of it from the page.
  body.addEventListener("stream:ping", ({ detail }) => {
    if (paused.hidden === (detail === ".")) return;
    paused.hidden = detail === ".";
    refresh();
  });
  body.addEventListener("morphed", () => {
    if (!isStale) paused.hidden = !("paused" in page.dataset);
    fitAll();
  });

  page.addEventListener("load", fitAll, { capture: true }); // of each picture
  addEventListener("resize", fitAll);
  addEventListener("keydown", ({ key }) => key in KEYS && turn(KEYS[key]));
  addEventListener("dblclick", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()));
  fitAll();

  // Only over HTTPS, or on the server's own computer, may a page keep the display awake.
  const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
})();
