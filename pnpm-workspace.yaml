packages:
  - packages/*
  - examples
  - test
  - bench

# Each of these works from the binaries in its package, with no install script.
allowBuilds:
  esbuild: false
  onnxruntime-node: false
  protobufjs: false

# transformers.js 2 asks for a sharp that cannot be imported without its install script.
overrides:
  "@xenova/transformers>sharp": ^0.35.4
