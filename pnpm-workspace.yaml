packages:
  - packages/*
  - examples
  - test
  - test/adapters/floor
  - bench

# Each of these works from the binaries in its package, with no install script.
allowBuilds:
  esbuild: false
  onnxruntime-node: false
  protobufjs: false

# transformers.js 2 asks for a sharp that cannot be imported without its install script.
overrides:
  "@xenova/transformers>sharp": ^0.35.4
  # This optional peer would split @langchain/core into several copies across the workspace.
  "openai>undici": "-"
  # Left alone, the floor's langchain takes a LangGraph that is too new for the floor's @langchain/core.
  "langchain@1.4.0>@langchain/langgraph": 1.3.2
  "langchain@1.4.0>@langchain/langgraph-checkpoint": 1.0.2
  "@langchain/langgraph@1.3.2>@langchain/langgraph-checkpoint": 1.0.2
