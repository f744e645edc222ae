import { expect, it } from "vitest";
import { entityKeysOf } from "../claims/entity-keys.js";
import { termsOf } from "./terms.js";

const shared = (a: string, b: string) => termsOf(a).filter((term) => termsOf(b).includes(term));

it("keeps an identifier whole as well as in parts", () => {
  expect(termsOf("ERR_4012 on build-07.")).toEqual(["err_4012", "err", "4012", "build-07", "build", "07"]);
  expect(termsOf("C, C++ and C#")).toEqual(["c", "c++", "c#"]);
});

it("drops function words, inflections, case, accents and duplicates", () => {
  expect(termsOf("She doesn't live in the CAFÉ; she lived in a cafe")).toEqual(["live", "cafe"]);
  expect(shared("wrote", "written")).toEqual(["write"]);
});

it.each([
  ["我的猫对花生过敏", "花生"],
  ["我的猫对花生过敏", "猫"],
  ["明日はサーバーを再起動します", "ｻｰﾊﾞｰ"],
  ["저는 서울에 살아요", "서울"],
  ["ฉันชอบกาแฟมาก", "กาแฟ"],
  ["Я живу в Москве", "москве"],
  ["订单ERR_4012失败", "ERR_4012"],
])("finds in %s every term of %s", (text, query) => {
  expect(termsOf(query)).not.toEqual([]);
  expect(shared(query, text)).toEqual(termsOf(query));
});

it("bounds the length of terms and keys", () => {
  const long = "𐐨x".repeat(5000);
  const claim = {
    subject: long,
    attribute: "is",
    value: long,
    polarity: "positive",
    modality: "stated",
    context: null,
  };
  for (const key of [...termsOf(long), ...entityKeysOf(claim)]) {
    expect(key.length).toBeLessThan(130);
    expect(key.isWellFormed()).toBe(true);
  }
});
