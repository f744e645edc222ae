// A value is stored as JSON, so that an export can be read. What JSON would lose is written as a tagged object.
import { MnemosError } from "@mnemos/core";

export type Value = Record<string, unknown>;

const TAG = "$mnemos";

export function isPlainObject(value: unknown): value is Value {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

const tagged = (type: string, data?: unknown): Value => ({ [TAG]: type, data });

function refuse(path: string, problem: string): never {
  const message = `${path} ${problem}, so nothing was stored. Use JSON values, dates, bytes, maps, sets and bigints.`;
  throw new MnemosError({ code: "INVALID_INPUT", message, details: { field: path } });
}

function pack(value: unknown, path: string, ancestors: readonly object[]): unknown {
  if (value === undefined) return tagged("undefined");
  if (typeof value === "bigint") return tagged("bigint", String(value));
  if (typeof value === "number" && !Number.isFinite(value)) return tagged("number", String(value));
  if (typeof value === "function" || typeof value === "symbol") refuse(path, `is a ${typeof value}`);
  if (typeof value !== "object" || value === null) return value;
  if (ancestors.includes(value)) refuse(path, "holds itself");
  const within = [...ancestors, value];
  return packObject(value, path, (part, step) => pack(part, path + step, within));
}

function packObject(value: object, path: string, inner: (part: unknown, step: string) => unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, (part, index) => inner(part, `[${index}]`));
  if (isPlainObject(value)) {
    const entries = Object.entries(value).map(([key, part]) => [key, inner(part, `.${key}`)]);
    return Object.hasOwn(value, TAG) ? tagged("object", entries) : Object.fromEntries(entries);
  }
  if (value instanceof Date) return tagged("date", value.toJSON());
  if (value instanceof Uint8Array) {
    return tagged(Buffer.isBuffer(value) ? "buffer" : "bytes", Buffer.from(value).toString("base64"));
  }
  if (value instanceof Map) return tagged("map", inner([...value], ""));
  if (value instanceof Set) return tagged("set", inner([...value], ""));
  // As in LangGraph's own database stores, a message or a document comes back as its JSON.
  if ("toJSON" in value && typeof value.toJSON === "function") return inner(value.toJSON(), "");
  if (Object.prototype.toString.call(value) === "[object Object]") return inner({ ...value }, "");
  return refuse(path, `is an instance of ${value.constructor.name}`);
}

function unpack(packed: unknown): unknown {
  if (Array.isArray(packed)) return packed.map(unpack);
  if (!isPlainObject(packed)) return packed;
  if (Object.hasOwn(packed, TAG)) return untag(packed[TAG], unpack(packed.data));
  return Object.fromEntries(Object.entries(packed).map(([key, part]) => [key, unpack(part)]));
}

function untag(type: unknown, data: unknown): unknown {
  const [text, pairs] = [data as string, data as [string, unknown][]];
  switch (type) {
    case "undefined":
      return undefined;
    case "bigint":
      return BigInt(text);
    case "number":
      return Number(text);
    case "date":
      return new Date(text ?? Number.NaN);
    case "buffer":
      return Buffer.from(text, "base64");
    case "bytes":
      return new Uint8Array(Buffer.from(text, "base64"));
    case "object":
      return Object.fromEntries(pairs);
    case "map":
      return new Map(pairs);
    case "set":
      return new Set(pairs);
    default: {
      const message = `An item holds a value of the type ${JSON.stringify(type)}, which a newer Mnemos wrote. Upgrade Mnemos.`;
      throw new MnemosError({ code: "FORMAT_TOO_NEW", message });
    }
  }
}

export const encode = (value: unknown): string => JSON.stringify(pack(value, "value", []));
export const decode = (text: string): Value => unpack(JSON.parse(text)) as Value;
