/**
 * Notes on runs in progress. A run that fails leaves its note behind, so the oldest are dropped.
 * @experimental
 */
export class Recent<Value> extends Map<string, Value> {
  readonly #most: number;

  constructor(most: number) {
    super();
    this.#most = most;
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    const [oldest] = this.keys();
    if (oldest !== undefined && this.size >= this.#most) this.delete(oldest);
    return super.set(key, value);
  }
}
