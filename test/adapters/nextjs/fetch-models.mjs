import { MemoryHub } from "@mnemos/core";

const hub = new MemoryHub({ path: ":memory:" });
await hub.ready();
await hub.close();
