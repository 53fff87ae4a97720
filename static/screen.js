// The shared screen. It keeps itself current, and fits all that it shows, since nobody is there to scroll.
(() => {
  const SMALLEST = 0.3; // scale
  const SMALLEST_TO_READ = 0.8; // A page that needs less is turned, a screenful at a time.
  const STEP = 0.05;
  const TURN_AFTER = 20_000;
  const OVERLAP = 0.15; // of each screenful with the last
  const body = document.body;
  const [page, paused, connection] = ["page", "paused", "connection"].map((id) => document.getElementById(id));
  const scrolls = matchMedia("(orientation: portrait)"); // as on a phone
  let isFetching = false;
  let isStale = false;
  let reading = { key: null, turns: 0, timer: null };

  function refresh() {
    isStale = isFetching;
    if (isFetching) return;
    isFetching = true;
    htmx.ajax("GET", location.pathname, { source: page, target: page }).catch(() => {});
  }

  function refreshed(status) {
    isFetching = false;
    if (status === 404) return switchOff();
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
    const content = box.firstElementChild;
    const turns = "turns" in box.dataset;
    let scale = Number(box.dataset.largest);
    const height = () => (box.style.setProperty("--scale", scale), content.offsetHeight * scale);
    while (height() > box.clientHeight && scale - STEP > (turns ? SMALLEST_TO_READ : SMALLEST) - STEP / 2) scale -= STEP;
    const spare = box.clientHeight - height();
    box.style.setProperty("--spare", `${Math.max(spare, 0)}px`);
    if (turns && spare < -1) turn(box, -spare);
  }

  function turn(box, excess) {
    const steps = Math.ceil(excess / (box.clientHeight * (1 - OVERLAP)));
    const step = reading.turns % (steps + 1);
    box.style.setProperty("--turned", `${(excess * step) / steps}px`);
    document.getElementById("sheet-number").textContent = `${step + 1} / ${steps + 1}`;
  }

  function fitAll() {
    const key = document.getElementById("shown")?.dataset.page;
    if (key !== reading.key) {
      clearInterval(reading.timer);
      reading = { key, turns: 0, timer: key && setInterval(() => (reading.turns++, fitAll()), TURN_AFTER) };
    }
    document.getElementById("sheet-number")?.replaceChildren();
    for (const box of page.querySelectorAll(".fitted")) {
      box.removeAttribute("style");
      if (!scrolls.matches) fit(box);
    }
  }

  body.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => xhr.addEventListener("loadend", () => refreshed(xhr.status)));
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
  addEventListener("dblclick", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()));
  fitAll();

  // Only over HTTPS, or on the server's own computer, may a page keep the display awake.
  const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
})();
