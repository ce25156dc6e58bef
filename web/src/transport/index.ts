// The build picks the one transport that it bundles: see "imports" in package.json.
import { transport } from "#transport";
import { hasStatus } from "./errors";

export const { call, follow, watchList } = transport;

/** Asks once more if no reply comes. For requests whose repeat changes nothing. */
export const callTwice: typeof call = (...request) =>
  call(...request).catch((error) => (hasStatus(error, 0) ? call(...request) : Promise.reject(error)));
