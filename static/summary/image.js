// Hands the image to the phone's share sheet. Without one, the link downloads it.
import { $, on } from "../web/dom.js";

/** @type {Promise<ShareData> | null} Null while the link should simply download. */
let image = null;

const link = () => $("a#share-image");
/** @type {(...parts: Blob[]) => ShareData} */
const asFiles = (...parts) => ({
  files: [new File(parts, link().download, { type: "image/png" })],
});

async function fetchImage() {
  const response = await fetch(link().href);
  if (response.headers.get("Content-Type") !== "image/png") throw new Error(response.statusText);
  return asFiles(await response.blob());
}

// Fetched ahead, because a browser opens its share sheet only just after a tap.
function prepare() {
  if (!link() || !navigator.canShare?.(asFiles())) return;
  const fetched = (image = fetchImage());
  fetched.catch(() => {
    if (image === fetched) image = null;
  });
}

on("click", "#share-image", async (tapped, event) => {
  if (!image) return;
  event.preventDefault();
  try {
    await navigator.share(await image);
  } catch (error) {
    // The first is a sheet closed by hand, and the second a sheet already open.
    if (error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name)) return;
    image = null;
    tapped.click();
  }
});

document.addEventListener("redrawn", prepare);
prepare();
