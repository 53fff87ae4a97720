// A job's page: its bar follows the job, and its file is downloaded once, when it is ready.
(() => {
  const bar = document.querySelector("progress[data-poll]");
  const download = document.querySelector("[data-download]");

  async function poll() {
    const reply = await fetch(bar.dataset.poll).catch(() => null);
    const text = reply?.ok ? await reply.text().catch(() => "") : "";
    if (text === "ended" || reply?.redirected) return location.reload();
    if (Number(text) > 0) bar.value = Number(text);
    setTimeout(poll, 500);
  }

  if (bar) poll();
  if (download && !history.state?.isDownloaded) {
    history.replaceState({ isDownloaded: true }, "");
    download.click();
  }
})();
