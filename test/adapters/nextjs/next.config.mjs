export default {
  output: "standalone",
  serverExternalPackages: ["@mnemos/core"],
  outputFileTracingIncludes: {
    "/api/**": [`./node_modules/onnxruntime-*/bin/*/${process.platform}/${process.arch}/*onnxruntime*`, "./models/**"],
  },
};
