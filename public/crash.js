// Code that has crashed, or has never arrived, cannot say so itself. The address still holds the last state.

/** @param {unknown} error */
function showIfFatal(error) {
  const hasWasm = typeof WebAssembly === "object";
  // A module that was cut off on its way fails to compile too, but a browser that is too old lacks this as well.
  const isTooOld = !hasWasm || !CSS.supports("color", "color-mix(in srgb, red, red)");
  let id = hasWasm && error instanceof WebAssembly.RuntimeError ? "crashed" : "";
  if (document.getElementById("loading")) id ||= location.protocol === "file:" ? "no-server" : isTooOld ? "unsupported" : "not-downloaded";
  const message = document.getElementById(id);
  if (!message) return;
  document.documentElement.dataset.state = "error";
  message.hidden = false;
  message.setAttribute("role", "alert");
}

// A script that fails to load tells only its own element, so the event is caught on its way there.
addEventListener(
  "error",
  (event) => {
    const source = /** @type {EventTarget | null} */ (event.target);
    if (source === window || source instanceof HTMLScriptElement) showIfFatal(event.error);
  },
  true,
);
addEventListener("unhandledrejection", (event) => showIfFatal(event.reason));
