// What the stand-ins for Pillow and OpenCV ask of the browser.
export async function decode(bytes) {
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const { width, height } = bitmap;
  function pixels() {
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  }
  return { width, height, pixels };
}

// OpenCV's module has a `then` of its own, which a promise would follow for ever, so it comes in a box.
export async function loadOpenCV() {
  const script = await (await fetch(new URL("../runtime/opencv.js", import.meta.url))).text();
  // It is no module, and a worker that is one cannot load it as a script. It puts itself on its `this`.
  const root = {};
  new Function(script).call(root);
  return new Promise((resolve) => root.cv.then((cv) => resolve({ cv })));
}
