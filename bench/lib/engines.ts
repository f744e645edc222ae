import type { HubOptions } from "@mnemos/core";

/** The hubs that accuracy is compared between. */
export const ENGINES: Record<string, HubOptions> = { default: {}, "no model": { contradictionModel: false } };
