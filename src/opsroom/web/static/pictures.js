// Shrinks a chosen picture on the phone, so that little has to cross the hall's wifi.

const QUALITY = 0.9;

async function shrunk(file, longestSide) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise((done) => canvas.toBlob(done, "image/jpeg", QUALITY));
  return new File([blob], file.name, { type: blob.type });
}

export function picture(input) {
  input.addEventListener("change", async () => {
    const [file] = input.files, button = input.form.querySelector("button");
    if (!file) return;
    button.disabled = true;
    try {
      const files = new DataTransfer();
      files.items.add(await shrunk(file, Number(input.dataset.picture)));
      input.files = files.files;
    } catch {
      // What the browser cannot draw is sent as it is, and the server says what is wrong with it.
    }
    button.disabled = false;
  });
}
