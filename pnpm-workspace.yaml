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
