import { describeMemoryStore } from "@mnemos/core/testing";
import { postgresStore } from "@mnemos/postgres";
import { describe, it } from "vitest";
import { describeIf, dropSchema, NO_POSTGRES, newSchemaName, POSTGRES_URL } from "./backends.ts";

describeIf(NO_POSTGRES, "conformance on PostgreSQL", () => {
  describeMemoryStore({
    name: "direct",
    describe,
    it,
    create() {
      const schema = newSchemaName();
      return {
        connect: () => postgresStore({ connectionString: POSTGRES_URL, schema }),
        destroy: () => dropSchema(schema),
      };
    },
  });
});
