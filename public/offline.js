// Once the first page is drawn, a service worker stores the app. An embed leaves nothing on its reader's device.

new MutationObserver((_, observer) => {
  if (document.documentElement.dataset.state === "busy") return;
  observer.disconnect();
  if (self !== top || /[?&]embed\b/.test(location.hash)) return;
  // Over plain http there is none, and a browser may refuse. The app then needs its network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}).observe(document.documentElement, { attributeFilter: ["data-state"] });
