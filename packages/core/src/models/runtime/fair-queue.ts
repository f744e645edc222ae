import { AsyncLocalStorage } from "node:async_hooks";

/** Whose work a run of a model is. */
export interface Lane {
  user: string;
  /** Someone is waiting to be told, as opposed to a write or upkeep. */
  isUrgent: boolean;
}

/** So many urgent runs may go ahead of a waiting other one, which a flood of recalls then cannot starve. */
const URGENT_IN_A_ROW = 4;
const NO_LANE: Lane = { user: "", isUrgent: false };

const lanes = new AsyncLocalStorage<Lane>();

/** The models' ports take only texts, so the lane travels with the call. */
export function inLane<Result>(lane: Lane, work: () => Result): Result {
  return lanes.run(lane, work);
}

/** Each user's items in order, and the users in turn. */
class Rota<Item> {
  readonly #byUser = new Map<string, Item[]>();

  add(user: string, item: Item): void {
    const items = this.#byUser.get(user);
    if (items) items.push(item);
    else this.#byUser.set(user, [item]);
  }

  take(): Item | undefined {
    for (const [user, items] of this.#byUser) {
      this.#byUser.delete(user);
      if (items.length > 1) this.#byUser.set(user, items);
      return items.shift();
    }
    return undefined;
  }
}

export class FairQueue<Item> {
  readonly #urgent = new Rota<Item>();
  readonly #others = new Rota<Item>();
  #urgentInARow = 0;

  /** Into the caller's lane. */
  add(item: Item): void {
    const { user, isUrgent } = lanes.getStore() ?? NO_LANE;
    (isUrgent ? this.#urgent : this.#others).add(user, item);
  }

  take(): Item | undefined {
    const urgent = this.#urgentInARow < URGENT_IN_A_ROW ? this.#urgent.take() : undefined;
    this.#urgentInARow = urgent === undefined ? 0 : this.#urgentInARow + 1;
    return urgent ?? this.#others.take() ?? this.#urgent.take();
  }
}
