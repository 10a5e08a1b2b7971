// Keeps the board current: by the stream if it can be had, otherwise by polling.
"use strict";

const live = (() => {
  const POLL = 3000;
  const SILENCE = 35000; // The server pings every 15 s.
  let stream, flowing, retry, watchdog, fetching, wanted, gone, unreachable;
  let swaps = 0;
  let failures = 0;

  const shown = () => $("#scores").dataset;
  const setStale = (stale) => { $("#stale").hidden = !stale || gone; };

  // False if this is not a board at all, such as a Wi-Fi login page.
  function show(html, evenIfOlder = false) {
    const next = parseHtml(html).getElementById("scores")?.dataset;
    if (!next) return false;
    const step = next.version - shown().version;
    if (step > 0 || (step < 0 && evenIfOlder) || (!step && next.signature !== shown().signature)) {
      htmx.swap("#board", html, { swapStyle: "innerHTML", settleDelay: 0 });
      $("#stake").textContent = next.stake;
      swaps += 1;
      document.dispatchEvent(new CustomEvent("board", { detail: html }));
      renewSheets();
    }
    return true;
  }

  // After a change of seats, names or role. Never under someone's fingers.
  async function renewSheets() {
    const due = () => $("#sheets").dataset.signature !== shown().signature && !$("dialog[open]");
    if (!due()) return;
    if (!$("#sheets dialog")) {
      if ($("[data-opens=more]")) location.reload();
      return;
    }
    const page = await request(location.pathname);
    const sheets = page.html && parseHtml(page.html).getElementById("sheets");
    if (!sheets || !due()) return;
    $("#sheets").replaceWith(sheets);
    htmx.process(sheets);
    document.dispatchEvent(new Event("sheets"));
  }

  async function refresh() {
    wanted = true;
    if (fetching || gone) return;
    fetching = true;
    while (wanted) {
      wanted = false;
      const before = swaps;
      const reply = await request("scores");
      if (reply.status === 404) shutOut();
      // A restored backup is older than what is shown, and still the truth.
      const current = reply.status === 200 && show(reply.html, swaps === before);
      unreachable = !reply.status;
      setStale(!current);
      if (current) document.dispatchEvent(new Event("signal"));
    }
    fetching = false;
  }

  function shutOut() {
    gone = true;
    close();
    $("#gone").hidden = false;
    $("#board").inert = true;
    document.dispatchEvent(new Event("gone"));
  }

  function close() {
    stream?.close();
    flowing = false;
    clearTimeout(retry);
    clearTimeout(watchdog);
  }

  function lost() {
    if (flowing) setStale(true);
    close();
    refresh();
    failures += 1;
    retry = setTimeout(open, Math.min(failures * 1000, 15000));
  }

  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, SILENCE);
  }

  function open() {
    close();
    if (gone || document.hidden) return;
    stream = new EventSource("live");
    stream.onerror = lost;
    stream.addEventListener("gone", shutOut);
    stream.addEventListener("ping", heard);
    stream.onmessage = ({ data }) => {
      flowing = true;
      failures = 0;
      heard();
      if (data !== shown().version || !$("#stale").hidden) refresh();
    };
    heard();
  }

  // A browser allows only six open streams, so a hidden tab gives its own up.
  function wake() {
    open();
    if (document.hidden) return;
    setStale(true);
    refresh();
    stayAwake();
  }

  function stayAwake() {
    if (!("ended" in shown())) navigator.wakeLock?.request("screen").catch(() => {});
  }

  setInterval(() => {
    if (document.hidden) return;
    if (!flowing || !$("#stale").hidden) refresh();
    renewSheets();
  }, POLL);
  // On plain HTTP, a board that is left with no signal cannot be opened again.
  on("click", "#board a, #sheets a", (_link, event) => {
    if (!unreachable || $("#stale").hidden) return;
    event.preventDefault();
    toast($("#toast").dataset.offline);
  });
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("close", () => renewSheets(), true);
  addEventListener("online", wake);
  addEventListener("offline", () => { setStale(true); lost(); });
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("pagehide", close);
  open();
  stayAwake();

  return { show, shown, setStale, isStale: () => !$("#stale").hidden };
})();
