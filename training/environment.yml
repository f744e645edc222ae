channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12.15
  - pytorch-cpu=2.10.0
  - transformers=5.17.0
  - tokenizers=0.23.3
  - huggingface_hub=1.32.0
  - safetensors=0.8.0
  - numpy=2.5.4
  - onnx=1.21.0
  - onnxruntime=1.24.2
  - mypy=1.20.0
  - ruff=0.16.9
