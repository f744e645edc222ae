// For the copies of the suites that peers.test.ts makes. One worker loads the frameworks and models once.
export default {
  test: { include: ["*.floor.ts"], isolate: false, maxWorkers: 1, testTimeout: 180_000, hookTimeout: 180_000 },
};
