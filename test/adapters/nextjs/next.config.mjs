export default {
  output: "standalone",
  serverExternalPackages: ["@mnemos/core"],
};
