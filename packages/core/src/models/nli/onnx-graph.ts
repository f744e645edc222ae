/** Writes the small part of ONNX's protobuf format that one graph needs. Field numbers are those of onnx.proto. */

const ElementType = { float: 1, int8: 3, int64: 7 } as const;

type Values = Float32Array | Int8Array | BigInt64Array;
type Attributes = Record<string, number | number[] | { float: number }>;

/** The newest that every supported runtime reads. */
const IR_VERSION = 8;
const OPSET = 17;

/**
 * Builds a graph whose values are known by name. Protobuf merges a message that occurs more than once, so the file
 * can be written in parts, through `flush`, without holding all the weights at once.
 */
export class OnnxGraph {
  #pending: Uint8Array[] = [
    integer(1, IR_VERSION),
    ...nested(8, [integer(2, OPSET)]),
    ...nested(8, [...text(1, "com.microsoft"), integer(2, 1)]),
    ...nested(7, text(2, "main")),
  ];
  #names = 0;

  /** A dimension given as a string varies. */
  input(name: string, dims: (number | string)[]): string {
    this.#add(11, valueInfo(name, dims));
    return name;
  }

  output(name: string, value: string, dims: number[]): void {
    this.#add(1, [...text(1, value), ...text(2, name), ...text(4, "Identity")]);
    this.#add(12, valueInfo(name, dims));
  }

  constant(values: Values, dims: number[] = [values.length]): string {
    const name = this.#newName();
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    const shape = dims.map((dim) => integer(1, dim));
    this.#add(5, [...shape, integer(2, typeOf(values)), ...text(8, name), ...nested(9, [bytes])]);
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  integer(value: number): string {
    return this.constant(BigInt64Array.of(BigInt(value)), []);
  }

  float(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  /** `operator` may carry a domain, as in `com.microsoft:Gelu`. */
  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const name = this.#newName();
    const [type = "", domain = ""] = operator.split(":").reverse();
    this.#add(1, [
      ...inputs.flatMap((input) => text(1, input)),
      ...text(2, name),
      ...text(4, type),
      ...Object.entries(attributes).flatMap(([key, value]) => nested(5, [...text(1, key), ...attribute(value)])),
      ...text(7, domain),
    ]);
    return name;
  }

  /** The bytes of all that was added since the last call. */
  flush(): Uint8Array[] {
    const parts = this.#pending;
    this.#pending = [];
    // Weights are passed on as they are; the rest is joined, to save thousands of tiny writes.
    const chunks: Uint8Array[] = [];
    let start = 0;
    for (const [index, part] of parts.entries()) {
      if (part.length < 65_536) continue;
      chunks.push(Buffer.concat(parts.slice(start, index)), part);
      start = index + 1;
    }
    return [...chunks, Buffer.concat(parts.slice(start))];
  }

  #add(graphField: number, parts: Uint8Array[]): void {
    this.#pending.push(...nested(7, nested(graphField, parts)));
  }

  #newName(): string {
    return `v${this.#names++}`;
  }
}

function typeOf(values: Values): number {
  if (values instanceof Float32Array) return ElementType.float;
  if (values instanceof BigInt64Array) return ElementType.int64;
  return ElementType.int8;
}

function valueInfo(name: string, dims: (number | string)[]): Uint8Array[] {
  const shape = dims.flatMap((dim) => nested(1, typeof dim === "string" ? text(2, dim) : [integer(1, dim)]));
  return [...text(1, name), ...nested(2, nested(1, [integer(1, ElementType.float), ...nested(2, shape)]))];
}

/** The value, and then in field 20 which kind it is. */
function attribute(value: Attributes[string]): Uint8Array[] {
  if (typeof value === "number") return [integer(3, value), integer(20, 2)];
  if (Array.isArray(value)) return [...value.map((item) => integer(8, item)), integer(20, 7)];
  return [varints((2 << 3) | 5), new Uint8Array(Float32Array.of(value.float).buffer), integer(20, 1)];
}

function integer(field: number, value: number): Uint8Array {
  return varints(field << 3, value);
}

function text(field: number, value: string): Uint8Array[] {
  return nested(field, [Buffer.from(value)]);
}

function nested(field: number, parts: Uint8Array[]): Uint8Array[] {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return [varints((field << 3) | 2, length), ...parts];
}

function varints(...values: number[]): Uint8Array {
  const bytes: number[] = [];
  for (const value of values) {
    let rest = BigInt.asUintN(64, BigInt(value));
    for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
    bytes.push(Number(rest));
  }
  return Uint8Array.from(bytes);
}
