/** @typedef {{ requiredLimits?: Record<string, number> }} DeviceDescriptor */
/** @typedef {{ limits: object, requestDevice: (descriptor?: DeviceDescriptor) => Promise<object> }} Adapter */

let isInstalled = false;

/**
 * wgpu asks for every limit that it knows, and a browser refuses a device if it does not know one of them.
 * wgpu does not show its adapter, so the request is trimmed on its way.
 */
export function askOnlyForKnownLimits() {
  /** @type {Adapter | undefined} */
  const prototype = Reflect.get(globalThis, "GPUAdapter")?.prototype;
  if (!prototype || isInstalled) return;
  isInstalled = true;
  const request = prototype.requestDevice;
  prototype.requestDevice = function (descriptor = {}) {
    const known = Object.entries(descriptor.requiredLimits ?? {}).filter(([name]) => name in this.limits);
    return request.call(this, { ...descriptor, requiredLimits: Object.fromEntries(known) });
  };
}
