/** Makes equal strings one string. A record repeats its text, times, claim and keys, and so do its neighbours. */
export class StringPool {
  readonly #strings = new Map<string, string>();

  /** Changes the value in place, so it must be fresh from the file. */
  share(value: object): void {
    const fields = value as Record<string, unknown>;
    for (const name of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const field = fields[name];
      if (typeof field === "object" && field !== null) this.share(field);
      else if (typeof field === "string") {
        const known = this.#strings.get(field);
        if (known === undefined) this.#strings.set(field, field);
        else fields[name] = known;
      }
    }
  }
}
