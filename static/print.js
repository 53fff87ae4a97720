// Fits the paper to one page if it can, and opens the browser's print dialog.
(() => {
  const paper = document.querySelector(".paper");
  const SMALLEST_TYPE = 7.5; // points
  const RUNNING_TYPE = 9; // for a sheet that needs more pages anyway
  const pageHeight = parseFloat(getComputedStyle(paper).minHeight);
  const overflows = () => paper.clientHeight > pageHeight + 1;
  for (let size = 9.75; size >= SMALLEST_TYPE && overflows(); size -= 0.25) {
    paper.style.fontSize = `${size}pt`;
  }
  if (overflows()) paper.style.fontSize = `${RUNNING_TYPE}pt`;
  paper.style.setProperty("--to-screen", Math.min(paper.parentElement.clientWidth / paper.offsetWidth, 1));
  document.getElementById("print").addEventListener("click", () => print());
})();
