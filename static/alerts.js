// A called roll vibrates the player's phone, and tolls if they have asked for that. Each does so once.
(() => {
  const STORE = `alerted-${document.body.dataset.seat}`;
  const REMEMBERED = 30;
  const wantsSound = () => localStorage.getItem("sound") === "on";
  let audio;

  // A browser lets a page sound only once it has been touched.
  function allowSound() {
    if (wantsSound()) (audio ??= new AudioContext()).resume().catch(() => {});
  }

  // A bell's partials, as frequency, loudness and seconds.
  function toll() {
    for (const [frequency, loudness, seconds] of [[220, 0.3, 2], [440, 0.25, 1.8], [523, 0.2, 1.4], [880, 0.1, 0.8]]) {
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(loudness, audio.currentTime).exponentialRampToValueAtTime(0.001, audio.currentTime + seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start();
      tone.stop(audio.currentTime + seconds);
    }
  }

  function notice() {
    const tick = document.getElementById("sound");
    if (tick) tick.checked = wantsSound();
    const called = [...document.querySelectorAll("[data-called]")].map((prompt) => prompt.id);
    if (!called.length || document.hidden) return;
    const alerted = JSON.parse(localStorage.getItem(STORE)) ?? [];
    const fresh = called.filter((id) => !alerted.includes(id));
    if (!fresh.length) return;
    localStorage.setItem(STORE, JSON.stringify([...fresh, ...alerted].slice(0, REMEMBERED)));
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([200, 100, 200]);
    if (wantsSound() && audio?.state === "running") toll();
  }

  document.body.addEventListener("change", ({ target }) => {
    if (target.id !== "sound") return;
    localStorage.setItem("sound", target.checked ? "on" : "off");
    allowSound();
    if (target.checked) toll();
  });
  addEventListener("click", allowSound);
  document.addEventListener("visibilitychange", () => (audio && !document.hidden && allowSound(), notice()));
  document.body.addEventListener("morphed", notice);
  notice();
})();
