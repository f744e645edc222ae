import type { Options } from "tsup";

/** What every package's build shares. `MNEMOS_SKIP_TYPES=1` leaves out the slow declaration step. */
export const sharedBuild: Options = {
  format: ["esm", "cjs"],
  target: "node22",
  dts: process.env.MNEMOS_SKIP_TYPES ? false : { compilerOptions: { ignoreDeprecations: "6.0" } },
  clean: true,
  splitting: true,
  shims: true,
  removeNodeProtocol: false,
};
