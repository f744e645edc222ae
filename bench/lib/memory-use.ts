import { round } from "./timing.ts";

export const rssMb = (): number => round(process.memoryUsage.rss() / 1e6);

export const peakRssMb = (): number => round(process.resourceUsage().maxRSS * 1.024e-3);
