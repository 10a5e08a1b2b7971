// Runs before the page's own scripts, and notes what a tap led to, on the page's own clock.
window.bench = (() => {
  const SHORTEST = 16; // The browser reports no quicker response than this.
  let tapped, painted, reached, goal;

  new PerformanceObserver((list) => {
    for (const { startTime, duration, interactionId } of list.getEntries()) {
      if (interactionId && startTime >= tapped) painted = Math.max(painted, duration);
    }
  }).observe({ type: "event", durationThreshold: SHORTEST });
  addEventListener(
    "pointerdown",
    ({ timeStamp }) => {
      tapped = timeStamp;
    },
    true,
  );
  new MutationObserver(() => {
    if (tapped && !reached && document.querySelector(goal)) reached = performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });

  // The longest run of requests, each begun after the one before had ended.
  function roundTrips() {
    const requests = performance
      .getEntriesByType("resource")
      .sort((a, b) => a.responseEnd - b.responseEnd);
    let [trips, free] = [0, tapped];
    for (const { startTime, responseEnd } of requests) {
      if (startTime >= free && responseEnd <= reached) [trips, free] = [trips + 1, responseEnd];
    }
    return trips;
  }

  return {
    expect(selector) {
      [goal, tapped, reached, painted] = [selector, undefined, undefined, SHORTEST];
    },
    result: () => ({ painted, trips: roundTrips(), waited: reached - tapped }),
  };
})();
