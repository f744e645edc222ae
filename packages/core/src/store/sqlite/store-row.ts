import type { Connection } from "./connection.js";

/** The one row of the table `store`. */
export interface StoreRow {
  embedderId: string | null;
  dimensions: number | null;
  vectorGeneration: number;
  erasures: number;
  scrubbed: number;
}

export function readStoreRow(db: Connection): StoreRow {
  return db.get(
    "SELECT embedder_id AS embedderId, dimensions, vector_generation AS vectorGeneration, erasures, scrubbed FROM store",
  ) as StoreRow;
}
