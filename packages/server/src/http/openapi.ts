import { z } from "zod";
import { version } from "../../package.json";
import type { Route } from "../routes/route.js";
import { components, failure } from "../schemas/responses.js";
import { FILE_TYPES } from "./body.js";
import { AGENT_HEADER, OPERATOR_HEADER, TRUST_HEADER } from "./callers.js";

const HEADERS = {
  Agent: {
    name: AGENT_HEADER,
    in: "header",
    description: "Without keys, the calling agent's id, percent-encoded. Default `http`.",
    schema: { type: "string" },
  },
  Trust: {
    name: TRUST_HEADER,
    in: "header",
    description: "Without keys, how far the agent is trusted. Default 0.5.",
    schema: { type: "number", minimum: 0, maximum: 1 },
  },
  Operator: {
    name: OPERATOR_HEADER,
    in: "header",
    description: "A person is putting memory right, and acts with trust 1. Needs `review` and `write`.",
    schema: { type: "string", enum: ["true"] },
  },
};

const reference = (id: string): string => `#/components/schemas/${id}`;

/** OpenAPI 3.1, whose schemas are JSON Schema as zod writes it. */
export function openApiDocument(routes: Route[], basePath: string): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of components) registry.add(schema, { id });
  const json = (id: string, schema: z.ZodType): object => {
    if (!registry.has(schema)) registry.add(schema, { id });
    return { "application/json": { schema: { $ref: reference(registry.get(schema)?.id ?? id) } } };
  };
  const failed = { description: "The request was refused, or failed.", content: json("Error", failure) };
  const health = {
    operationId: "health",
    summary: "Tell whether the store answers",
    security: [],
    responses: {
      200: { description: "It does.", content: json("HealthResponse", z.object({ status: z.literal("ok") })) },
      default: failed,
    },
  };

  const headers = Object.keys(HEADERS).map((name) => ({ $ref: `#/components/parameters/${name}` }));
  const paths: Record<string, object> = { "/health": { get: health } };
  for (const route of routes) {
    const { operationId, summary, permission, output } = route;
    const name = operationId.replace(/^./, (initial) => initial.toUpperCase());
    const content = "mediaType" in output ? bytes([output.mediaType]) : json(`${name}Response`, output);
    const request = route.hasJsonBody ? json(`${name}Request`, route.input) : route.takesFile && bytes(FILE_TYPES);
    const operation = {
      operationId,
      summary,
      description: [permission && `Needs \`${permission}\`.`, route.description].filter(Boolean).join(" "),
      parameters: [...headers, ...(route.hasJsonBody ? [] : parameters(route))],
      ...(request && { requestBody: { required: true, content: request } }),
      responses: { 200: { description: "Done.", content }, default: failed },
    };
    paths[route.path] = { ...paths[route.path], [route.method]: operation };
  }

  const { schemas } = z.toJSONSchema(registry, { uri: reference, io: "input" });
  return {
    openapi: "3.1.0",
    info: { title: "Mnemos", version, description: "Shared memory for AI agents that resolves contradictions." },
    servers: [{ url: basePath || "/" }],
    security: [{ apiKey: [] }, {}],
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(schemas).map(([id, { $schema, $id, ...schema }]) => [id, schema])),
      parameters: HEADERS,
      securitySchemes: { apiKey: { type: "http", scheme: "bearer" } },
    },
  };
}

function bytes(mediaTypes: string[]): object {
  return Object.fromEntries(mediaTypes.map((type) => [type, { schema: { type: "string" } }]));
}

function parameters({ input, path }: Route): object[] {
  const { properties = {}, required = [] } = z.toJSONSchema(input, { io: "input" });
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: path.includes(`{${name}}`) ? "path" : "query",
    required: required.includes(name),
    schema,
  }));
}
