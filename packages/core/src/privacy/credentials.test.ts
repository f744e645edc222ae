import { describe, expect, it } from "vitest";
import { holdsSecretToken, redactCredentials } from "./credentials.js";

// Built from parts, so that secret scanners do not take this file for a leak.
const body = (length) => "a1B2c3D4e5".repeat(10).slice(0, length);
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;
const TOKENS = [
  `sk-${body(48)}`,
  `sk-proj-${body(60)}`,
  `sk_live_${body(24)}`,
  `ghp_${body(36)}`,
  `xoxb-1234567890-${body(24)}`,
  `AKIA${body(16).toUpperCase()}`,
  `AIza${body(35)}`,
  `eyJ${body(20)}.eyJ${body(30)}.${body(43)}`,
  `${pem("BEGIN")}\n${body(64)}\n${body(9)}\n${pem("END")}`,
  `${pem("BEGIN")}\n${body(64)}\n${body(64)}`,
];

describe("credentials", () => {
  it.each(TOKENS)("knows the format of %j", (token) => {
    expect(holdsSecretToken(`use ${token} for now`)).toBe(true);
    expect(redactCredentials(`use ${token} for now`)).toBe("use [redacted] for now");
  });

  it.each([
    ["my password is hunter2, is that bad?", "my password is [redacted], is that bad?"],
    ["My password is swordfish.", "My password is [redacted]."],
    ["my password is sunflowerseed", "my password is [redacted]"],
    ['the wifi password for the office is "blue horse 9"', "the wifi password for the office is [redacted]"],
    ["I changed my password to Tr0ub4dor!", "I changed my password to [redacted]"],
    ["DB_PASSWORD=s3cr3t npm start", "DB_PASSWORD=[redacted] npm start"],
    ['{"apiKey": "abcd1234efgh"}', '{"apiKey": [redacted]}'],
    ['{ dbPassword: "opensesame" }', "{ dbPassword: [redacted] }"],
    [`AWS_SECRET_ACCESS_KEY=${body(40)}`, "AWS_SECRET_ACCESS_KEY=[redacted]"],
    [`Authorization: Bearer ${body(30)}`, "Authorization: Bearer [redacted]"],
    ["postgres://app:p@ss@db.example.com/main", "postgres://app:[redacted]@db.example.com/main"],
    ["my PIN is 4821", "my PIN is [redacted]"],
    ["card 4242 4242 4242 4242, cvv 123", "card [redacted], cvv [redacted]"],
    ["my ssn is 078-05-1120", "my ssn is [redacted]"],
    ["seed phrase: apple brick cloud dance eagle frost", "seed phrase: [redacted]"],
  ])("redacts %s", (text, redacted) => {
    expect(redactCredentials(text)).toBe(redacted);
    expect(redactCredentials(redacted)).toBe(redacted);
    expect(holdsSecretToken(text)).toBe(false);
  });

  it.each([
    "I forgot my password",
    "My password is too short and the password manager is Bitwarden",
    "my password is expired",
    "my password isn't working",
    "The secret is patience",
    "My API key is in the vault",
    "The token limit is 128000",
    "password: string",
    "apiKey: process.env.API_KEY",
    "I use sk-learn-for-classification-tasks",
    "Order 4242 4242 4242 4241 has shipped",
    "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
    "See https://example.com:8080/a@b",
    "I need to pin numpy to 1.26",
    "My spin class is at 1830",
  ])("leaves alone: %s", (text) => expect(redactCredentials(text)).toBe(text));
});
