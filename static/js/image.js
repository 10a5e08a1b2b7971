// Hands the image to the phone's share sheet. Without one, the link downloads it.
{
  const link = $("#share-image");
  const asFiles = (...parts) => ({ files: [new File(parts, link.download, { type: "image/png" })] });

  async function fetchImage() {
    const response = await fetch(link.href);
    if (!response.ok) throw new Error(response.statusText);
    return asFiles(await response.blob());
  }

  if (navigator.canShare?.(asFiles())) {
    // Fetched ahead, because a browser opens its share sheet only just after a tap.
    const image = fetchImage();
    image.catch(() => link.removeEventListener("click", share));

    async function share(event) {
      event.preventDefault();
      try {
        await navigator.share(await image);
      } catch (error) {
        // The first is a sheet closed by hand, and the second a sheet already open.
        if (["AbortError", "InvalidStateError"].includes(error.name)) return;
        link.removeEventListener("click", share);
        link.click();
      }
    }
    link.addEventListener("click", share);
  }
}
