// Runs before the page's own scripts, and times each tap by the page's own clock.
window.bench = (() => {
  const SHORTEST = 16; // The browser reports no quicker response than this.
  let began, painted;

  new PerformanceObserver((list) => {
    for (const { startTime, duration, interactionId } of list.getEntries()) {
      if (interactionId && startTime >= began) painted = Math.max(painted, duration);
    }
  }).observe({ type: "event", durationThreshold: SHORTEST });

  return {
    begin() {
      [began, painted] = [performance.now(), SHORTEST];
    },
    painted: () => painted,
  };
})();
