import { z } from "zod";
import { PERMISSIONS } from "../settings.js";
import { adminRoutes } from "./admin.js";
import { inspectRoutes } from "./inspect.js";
import { readRoutes } from "./read.js";
import { reviewRoutes } from "./review.js";
import { type Route, route } from "./route.js";
import { writeRoutes } from "./write.js";

const whoami = route({
  method: "get",
  path: "/memory/whoami",
  operationId: "whoami",
  summary: "Get the caller's workspace, agent and permissions",
  permission: null,
  input: {},
  output: z.object({
    workspaceId: z.string(),
    agentId: z.string(),
    permissions: z.array(z.enum(PERMISSIONS)),
    trust: z.number(),
    keyless: z.boolean().describe("The server has no keys, so the caller may name any workspace and agent."),
    corrections: z.enum(["keep", "delete"]).describe("With `delete`, a decision that replaces a memory erases it."),
  }),
  handle: async (_input, { caller: { permissions, trust, keyless }, hub, agent }) => ({
    workspaceId: hub.workspaceId,
    agentId: agent.id,
    permissions,
    trust,
    keyless,
    corrections: hub.corrections,
  }),
});

export const ROUTES: Route[] = [
  ...writeRoutes,
  ...readRoutes,
  ...inspectRoutes,
  ...reviewRoutes,
  ...adminRoutes,
  whoami,
];
