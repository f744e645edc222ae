export type * from "./memory/api.js";
export { type ErrorCode, MnemosError } from "./memory/errors.js";
export type * from "./models/ports.js";
export type * from "./options.js";
