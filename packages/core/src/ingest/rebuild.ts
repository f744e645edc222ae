import { PARSER_VERSION } from "../claims/reading.js";
import { type HubContext, OPERATOR } from "../context.js";
import { breathe } from "../memory/breathe.js";
import { eachPage, eachScope } from "../store/paging.js";
import type { MemoryStore } from "../store/port.js";
import { deriveAgain } from "./derive.js";
import { transact } from "./transact.js";

const VERSION_SETTING = "readerVersion";

/** After an upgrade, reads every stored text again. It decides no conflict again, and resumes if it is interrupted. */
export async function rebuildOutdatedReadings(
  store: MemoryStore,
  contextFor: (workspaceId: string) => HubContext,
): Promise<void> {
  const stored = await store.getSetting(VERSION_SETTING);
  if (stored !== undefined && Number(stored) >= PARSER_VERSION) return;
  for await (const scope of eachScope(store)) {
    const { userId } = scope;
    for await (const page of eachPage(store, { scopes: [scope], filter: {} })) {
      const ids = page.filter(({ derived }) => derived.version < PARSER_VERSION).map(({ id }) => id);
      if (ids.length === 0) continue;
      await transact(contextFor(scope.workspaceId), { userId, actor: OPERATOR, cause: "rebuild" }, async (draft) => {
        for (const record of await draft.load(userId, ids)) {
          draft.change(record, deriveAgain(record), "amend");
          await breathe();
        }
      });
    }
  }
  await store.swapSetting(VERSION_SETTING, stored, String(PARSER_VERSION));
}
