// The staged roll. When the page has a new cue, the lights go down and its scenes are fetched and played.
// They only present what the page already shows, so anything at all may end them.
(() => {
  const FADE = 500; // milliseconds in which the page can still be seen, and so still gets its taps
  const LIFT = 300;
  const PATIENCE = 4_000; // for the scenes to arrive, and of a prompt that is next in line
  const GLANCE = 2_000; // at the outcome, when something else is waiting
  const body = document.body;
  const [stage, paused, announcer] = ["stage", "paused", "announcer"].map((id) => document.getElementById(id));
  const boards = stage.firstElementChild;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)");
  const key = body.dataset.seat && `cue-${body.dataset.seat}`; // Shared screens have none: each plays every scene.
  const prompts = () => [...document.querySelectorAll(".prompt:not(.requests, .awaited)")].map(({ id }) => id);
  let taken = null; // the last cue
  let beats = []; // still to come
  let asked = []; // the prompts that were there already
  let show = null; // aborts the one that is on
  let timer;
  let styles = document.querySelector(`link[href="${stage.dataset.styles}"]`); // if the page has them already

  // Other tabs and later pages share it, where the browser allows storage.
  function take(cue) {
    let last = taken;
    try {
      if (key) last = localStorage.getItem(key);
      if (key && (last === null || cue > last)) localStorage.setItem(key, cue);
    } catch {}
    if (last === null || cue > last) taken = cue;
    return last;
  }

  function look({ type }) {
    if (show && prompts().some((id) => !asked.includes(id))) hurry();
    withdraw();
    if (document.hidden) return;
    const until = document.getElementById("cue")?.dataset.cue ?? "";
    const after = take(until);
    // A browser that is new to the campaign was not waiting for anything.
    if (after !== null && until > after && paused.hidden) begin({ after, until }, type === "morphed");
  }

  async function begin(cues, isAnnounced) {
    if (!show) open();
    const { signal } = show;
    styles ??= new Promise((onload, onerror) => document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: stage.dataset.styles, onload, onerror })));
    const fetched = document.createElement("template");
    try {
      const [response] = await Promise.all([fetch(`${stage.dataset.scenes}?${new URLSearchParams(cues)}`, { signal }), styles]);
      if (response.ok) fetched.innerHTML = await response.text();
    } catch {
      if (styles instanceof Promise) styles = null;
    }
    if (signal.aborted) return;
    const isIdle = !boards.firstChild;
    for (const scene of fetched.content.querySelectorAll(".scene")) {
      if (!(isAnnounced && document.getElementById(scene.dataset.entry))) announce(scene);
      beats.push(...scene.querySelectorAll(".beat"));
    }
    withdraw();
    if (isIdle) next();
  }

  // Nobody taps a shared screen, so its page lists the results that still stand, and the rest are dropped.
  function withdraw() {
    const standing = document.getElementById("cue")?.dataset.standing?.split(" ");
    if (!show || !standing) return;
    const stands = (scene) => standing.includes(scene.dataset.entry);
    beats = beats.filter((beat) => stands(beat.parentNode));
    if (boards.firstChild && !stands(boards.firstChild)) next();
  }

  function announce(scene) {
    const note = Object.assign(document.createElement("div"), { className: "unseen" });
    note.textContent = [".billing", ".told"].map((part) => scene.querySelector(part).textContent)
      .map((words) => words.trim().replace(/[^.!?…:]$/, "$&.")).join(" ");
    announcer.append(note);
    setTimeout(() => note.remove(), 7_000);
  }

  function open() {
    const { signal } = (show = new AbortController());
    asked = prompts();
    boards.replaceChildren();
    stage.className = "";
    stage.hidden = false;
    wait(PATIENCE, close);
    setTimeout(() => {
      if (signal.aborted) return;
      stage.className = "down";
      addEventListener("click", close, { signal });
    }, FADE);
    if (asked.length) setTimeout(() => signal.aborted || hurry(), PATIENCE);
    addEventListener("keydown", close, { signal });
  }

  function next() {
    const beat = beats.shift();
    if (!beat) return close();
    const scene = beat.parentNode;
    if (!scene.isConnected) {
      for (const row of scene.querySelectorAll(".dice, .notches")) {
        row.style.setProperty("--of", row.children.length);
        [...row.children].forEach((each, place) => each.style.setProperty("--place", place));
      }
      scene.classList.toggle("still", isStill.matches);
      boards.replaceChildren(scene);
    }
    if (!isStill.matches) beat.classList.add("on");
    wait(beat.dataset.beat, next);
  }

  // A new prompt waits only for a glance at how this one ended.
  function hurry() {
    asked = prompts();
    if (!boards.firstChild) return close();
    beats = [];
    boards.firstChild.classList.add("still");
    wait(GLANCE, close);
  }

  function close(event) {
    if (!show) return;
    show.abort();
    show = null;
    beats = [];
    // The second half of a double tap is not meant for the page.
    stage.className = event?.type === "click" ? "lifting down" : "lifting";
    wait(LIFT, () => {
      stage.hidden = true;
      boards.replaceChildren();
    });
  }

  function wait(milliseconds, action) {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  }

  new MutationObserver(() => paused.hidden || close()).observe(paused, { attributeFilter: ["hidden"] });
  document.addEventListener("visibilitychange", () => document.hidden && close());
  body.addEventListener("morphed", look);
  look({});
})();
