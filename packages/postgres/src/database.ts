import type { Connections } from "./connections.js";
import type { Sql } from "./sql.js";

/** Quoted schema names. Statements qualify every name, since a pooler keeps no `search_path`. */
export interface Schemas {
  schema: Sql;
  /** Where the extension is installed. */
  pgvector: Sql;
}

/** An open, migrated store. */
export interface Database extends Schemas {
  connections: Connections;
}
