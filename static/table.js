// Players answer while the Storyteller is reaching for a button. This keeps the tap on what it was meant for.
(() => {
  const REACTION = 600; // milliseconds for which a button that has taken another's place ignores taps
  const body = document.body;
  const page = document.getElementById("page");
  let rows = [];
  let places = new Map();

  // A row that leaves a call keeps its room, for as long as any row below it waits.
  function holdRows() {
    for (const { row, list, next, height } of rows.reverse()) {
      if (row.isConnected || !list.isConnected) continue;
      const stub = Object.assign(document.createElement("div"), { className: "answered" });
      stub.append(row.querySelector(".name"));
      stub.dataset.added = "";
      stub.style.minHeight = `${height}px`;
      row.stub = stub;
      const below = next?.stub ?? next;
      if (below?.parentElement === list && below.matches(".called, .answered")) below.before(stub);
    }
  }

  function buttonPlaces() {
    const buttons = [...page.querySelectorAll("button, summary")].filter((each) => each.checkVisibility?.() ?? each.offsetParent);
    return new Map(buttons.map((each) => [each, each.getBoundingClientRect()]));
  }

  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 8 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 8;

  function guardButtons() {
    for (const [button, place] of buttonPlaces()) {
      const was = places.get(button);
      if (was && Math.hypot(was.x - place.x, was.y - place.y) < 8) continue;
      if (![...places].some(([other, taken]) => other !== button && overlap(place, taken))) continue;
      button.dataset.stateMoved = "";
      setTimeout(() => delete button.dataset.stateMoved, REACTION);
    }
  }

  body.addEventListener("morphing", () => {
    rows = [...page.querySelectorAll(".called > .called")].map((row) => (
      { row, list: row.parentElement, next: row.nextElementSibling, height: row.getBoundingClientRect().height }));
    places = outbox.pending.length ? new Map() : buttonPlaces(); // taps.js sees to the reply to one's own tap
  });
  body.addEventListener("morphed", () => (holdRows(), places.size && guardButtons()));
})();
