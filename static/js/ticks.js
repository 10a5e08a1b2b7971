// The answer to a tick can arrive between the two halves of a double tap, which would untick it.
{
  const DOUBLE_TAP_MS = 500;
  const tapped = new Map();
  on("click", "button.payment", (button, event) => {
    if (Date.now() - tapped.get(button.id) < DOUBLE_TAP_MS) event.preventDefault();
    else tapped.set(button.id, Date.now());
  });
}
