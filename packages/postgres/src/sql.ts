import pg from "pg";

/** A piece of SQL. Whatever is interpolated into it travels as a parameter, unless it is itself `Sql`. */
export class Sql {
  readonly #strings: readonly string[];
  readonly #values: readonly unknown[];

  constructor(strings: readonly string[], values: readonly unknown[]) {
    this.#strings = strings;
    this.#values = values;
  }

  compile(): { text: string; values: unknown[] } {
    const values: unknown[] = [];
    return { text: this.#render(values), values };
  }

  #render(parameters: unknown[]): string {
    return this.#strings.reduce((text, next, index) => {
      const value = this.#values[index - 1];
      return text + (value instanceof Sql ? value.#render(parameters) : `$${parameters.push(value)}`) + next;
    });
  }
}

export function sql(strings: TemplateStringsArray, ...values: unknown[]): Sql {
  return new Sql(strings, values);
}

export function identifier(name: string): Sql {
  return new Sql([pg.escapeIdentifier(name)], []);
}

export function allOf(conditions: readonly Sql[]): Sql {
  return joined(conditions, " and ") ?? sql`true`;
}

export function anyOf(conditions: readonly Sql[]): Sql {
  return joined(conditions, " or ") ?? sql`false`;
}

/** A condition that applies only when its value was given. */
export function given<Value>(value: Value | undefined, condition: (value: Value) => Sql): Sql[] {
  return value === undefined ? [] : [condition(value)];
}

function joined(conditions: readonly Sql[], separator: string): Sql | undefined {
  if (conditions.length === 0) return undefined;
  return new Sql(["(", ...conditions.slice(1).map(() => separator), ")"], conditions);
}
