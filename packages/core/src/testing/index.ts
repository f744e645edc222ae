// The entry point `@mnemos/core/testing`: the tests that every store must pass.
export { type ConformanceOptions, describeMemoryStore, type TestDatabase } from "./suite.js";
