// Fits the paper to one page, and opens the browser's print dialog.
(() => {
  const paper = document.querySelector(".paper");
  const SMALLEST_TYPE = 6; // points; a sheet too full even for this runs on to a second page
  const pageHeight = parseFloat(getComputedStyle(paper).minHeight);
  for (let size = 9.75; size >= SMALLEST_TYPE && paper.clientHeight > pageHeight + 1; size -= 0.25) {
    paper.style.fontSize = `${size}pt`;
  }
  paper.style.setProperty("--to-screen", Math.min(paper.parentElement.clientWidth / paper.offsetWidth, 1));
  document.getElementById("print").addEventListener("click", () => print());
})();
