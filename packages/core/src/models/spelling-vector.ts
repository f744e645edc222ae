import { crc32 } from "node:zlib";
import { toUnit } from "../memory/vectors.js";

/** A unit vector of a text's hashed pairs of characters. Two such vectors are close only if the texts are spelled alike. */
export function spellingVector(text: string, dimensions: number): Float32Array {
  const vector = new Float32Array(dimensions);
  const characters = [...` ${text.normalize("NFKC").toLowerCase()}`];
  for (let i = 1; i < characters.length; i++) {
    const place = crc32(`${characters[i - 1]}${characters[i]}`) % dimensions;
    vector[place] = (vector[place] as number) + 1;
  }
  return toUnit(vector);
}
