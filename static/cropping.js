// The preview of a crop. The sliders hold it, and dragging the picture moves them.
(() => {
  function parts() {
    const form = document.querySelector("[data-crop]");
    if (!form) return null;
    const { across, down, zoom } = form.elements;
    return { across, down, zoom, frame: form.querySelector(".window"), image: form.querySelector("img") };
  }

  // This is the same box as the server's `Crop.box`.
  function draw() {
    const { across, down, zoom, image } = parts() ?? {};
    if (!image) return;
    image.style.objectPosition = image.style.transformOrigin = `${across.value}% ${down.value}%`;
    image.style.transform = `scale(${zoom.value / 100})`;
  }

  document.addEventListener("pointerdown", (start) => {
    if (!start.target.closest("[data-crop] .window")) return;
    const { across, down, zoom, frame, image } = parts();
    const { clientWidth: width, clientHeight: height } = frame;
    const scale = Math.max(width / image.naturalWidth, height / image.naturalHeight) * (zoom.value / 100);
    const follow = (slider, room) => {
      const from = slider.valueAsNumber;
      return (moved) => room >= 1 && (slider.value = from - (100 * moved) / room);
    };
    const moveAcross = follow(across, image.naturalWidth * scale - width);
    const moveDown = follow(down, image.naturalHeight * scale - height);
    frame.setPointerCapture(start.pointerId);
    frame.onpointermove = (now) => {
      moveAcross(now.clientX - start.clientX);
      moveDown(now.clientY - start.clientY);
      draw();
    };
    frame.onpointerup = frame.onpointercancel = () => (frame.onpointermove = null);
  });

  document.body.addEventListener("input", draw);
  document.body.addEventListener("morphed", draw);
  addEventListener("pageshow", draw);
  draw();
})();
