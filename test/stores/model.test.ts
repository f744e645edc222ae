// Random sequences of operations, spread over two hubs on one store, against models of a few lines each.
import type { Agent, MemoryHub } from "@mnemos/core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { type Backend, describeOnBothStores } from "./backends.ts";
import { ALL_RIGHTS, hubAt, listAll } from "./hubs.ts";
import { fact, WITHOUT_MODELS } from "./word-embedder.ts";

/** Set these to search further than the suite has time for. */
const RUNS = { seed: Number(process.env.MNEMOS_TEST_SEED ?? 20), numRuns: Number(process.env.MNEMOS_TEST_RUNS ?? 12) };

const USERS = ["u", "u1"];
const ATTRIBUTES = ["city", "employer"];
const DAYS = [1, 2, 3, 4, 5, 6];

/** Most operations meet in one slot, where they have something to collide with. */
const mostlyFirst = ([first, second]: string[]) =>
  fc.noBias(fc.constantFrom(first, first, first, second)) as fc.Arbitrary<string>;
const target = {
  hub: fc.nat(1),
  user: mostlyFirst(USERS),
  attribute: mostlyFirst(ATTRIBUTES),
  value: fc.constantFrom("Alder", "Birch", "Cedar"),
};
const sequenceOf = <Step>(step: fc.Arbitrary<Step>) => fc.array(step, { minLength: 1, maxLength: 20, size: "max" });
const dayAt = (day: number, hour = 0) => new Date(Date.UTC(2024, 0, day, hour));

/** Each call gives a new workspace, as two hubs see it. */
function workspacesOn(backend: Backend) {
  const location = backend.create();
  const roots = [hubAt(location, WITHOUT_MODELS).hub, hubAt(location, WITHOUT_MODELS).hub];
  let count = 0;
  return () => {
    const workspaceId = `run ${count++}`;
    return (index: number): { hub: MemoryHub; agent: Agent } => {
      const hub = (roots[index % 2] as MemoryHub).workspace(workspaceId);
      return { hub, agent: hub.agent("tester", ALL_RIGHTS) };
    };
  };
}

type Said = { user: string; attribute: string; value: string; day: number };

/** What was said last of each attribute, up to a day. Arrival breaks ties. */
function latestUpTo(said: Said[], user: string, day: number): string[] {
  const inOrder = said.filter((each) => each.user === user && each.day <= day).sort((a, b) => a.day - b.day);
  const values = new Map(inOrder.map(({ attribute, value }) => [attribute, value]));
  return [...values].map(([attribute, value]) => fact(attribute, value)[0]).sort();
}

type Entry = { id: string; user: string; attribute: string; text: string; active: boolean; assertions: number };

const edit = fc.record({
  ...target,
  action: fc.noBias(
    fc.constantFrom("remember", "remember", "remember", "remember", "collect", "forget", "erase", "replay"),
  ),
  pick: fc.nat(20),
});
type Edit = typeof edit extends fc.Arbitrary<infer Step> ? Step : never;

/** Applies one step to the hub and to the model, and returns the model as it then is. */
async function apply(
  entries: Entry[],
  step: Edit,
  { hub, agent }: { hub: MemoryHub; agent: Agent },
  keys: Set<string>,
) {
  const { action, user, value } = step;
  const own = entries.filter((entry) => entry.user === user);
  if (action === "erase") {
    await hub.eraseUser(user);
    for (const key of keys) if (key.startsWith(`${user}/`)) keys.delete(key);
    return entries.filter((entry) => entry.user !== user);
  }
  if (action === "forget") {
    const victim = own[step.pick % own.length];
    if (!victim) return entries;
    await agent.forget(user, victim.id);
    return entries.filter(
      (entry) => entry !== victim && !(own.includes(entry) && entry.text === victim.text && !entry.active),
    );
  }

  const attribute = action === "collect" ? "hobby" : step.attribute;
  const [text, { claim }] = fact(attribute, value);
  const idempotencyKey = action === "replay" ? `${user}/${text}` : undefined;
  const write = agent.remember(user, text, {
    claim,
    cardinality: action === "collect" ? "many" : "one",
    idempotencyKey,
  });
  if (idempotencyKey && keys.has(idempotencyKey)) {
    await write.catch((error) => expect(error).toMatchObject({ code: "ERASED" }));
    return entries;
  }
  if (idempotencyKey) keys.add(idempotencyKey);
  const { memory } = await write;
  const repeated = own.find((entry) => entry.active && entry.text === text);
  if (repeated)
    return entries.map((entry) => (entry === repeated ? { ...entry, assertions: entry.assertions + 1 } : entry));
  const isRetired = (entry: Entry) => action !== "collect" && own.includes(entry) && entry.attribute === attribute;
  const before = entries.map((entry) => (isRetired(entry) ? { ...entry, active: false } : entry));
  return [...before, { id: memory.id, user, attribute, text, active: true, assertions: 1 }];
}

describeOnBothStores("random operations", (backend) => {
  it("leave active what was said last, and answer for every earlier day, in any order of arrival", async () => {
    const newWorkspace = workspacesOn(backend);
    const statements = sequenceOf(fc.record({ ...target, day: fc.constantFrom(...DAYS) }));
    const property = fc.asyncProperty(statements, async (said) => {
      const through = newWorkspace();
      for (const [i, { hub, user, attribute, value, day }] of said.entries()) {
        const [text, options] = fact(attribute, value);
        await through(hub).agent.remember(user, text, { ...options, at: dayAt(day) });
        const active = (await listAll(through(hub + 1).agent, user)).map((memory) => memory.text);
        expect(active.sort()).toEqual(latestUpTo(said.slice(0, i + 1), user, Number.POSITIVE_INFINITY));
      }
      const [user = ""] = USERS;
      const memories = await listAll(through(0).agent, user, { status: "all" });
      expect(memories.flatMap(({ assertions }) => assertions)).toHaveLength(
        said.filter((each) => each.user === user).length,
      );
      for (const day of DAYS) {
        const hits = await through(day).agent.recall(user, "My city is, my employer is", { asOf: dayAt(day, 12) });
        expect(hits.map(({ memory }) => memory.text).sort(), `day ${day}`).toEqual(latestUpTo(said, user, day));
      }
    });
    await fc.assert(property, RUNS);
  });

  it("confirm, retire, collect, replay, forget and erase exactly what the model does", async () => {
    const newWorkspace = workspacesOn(backend);
    const property = fc.asyncProperty(sequenceOf(edit), async (steps) => {
      const through = newWorkspace();
      const usedKeys = new Set<string>();
      let entries: Entry[] = [];
      for (const step of steps) {
        entries = await apply(entries, step, through(step.hub), usedKeys);
        for (const user of USERS) {
          const stored = await listAll(through(step.hub + 1).agent, user, { status: "all" });
          const own = entries.filter((entry) => entry.user === user);
          expect(
            stored.map(({ id, text, status, assertions }) => [id, text, status === "active", assertions.length]),
          ).toEqual(own.map(({ id, text, active, assertions }) => [id, text, active, assertions]));
        }
      }
      for (const user of USERS) {
        const hits = await through(0).agent.recall(user, "My city is, my employer is, my hobby is");
        const active = entries.filter((entry) => entry.user === user && entry.active);
        expect(new Set(hits.map(({ memory }) => memory.id))).toEqual(new Set(active.map(({ id }) => id)));
      }
    });
    await fc.assert(property, RUNS);
  });
});
