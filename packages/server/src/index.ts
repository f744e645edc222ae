export { createApp, type MnemosApp } from "./app.js";
export type { ApiKey, AppOptions, Grant, Limits, Permission, ServeOptions } from "./options.js";
export { type RunningServer, serve } from "./serve.js";
