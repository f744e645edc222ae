"""Scores pairs with a model's published float32 weights, for contradiction.ts. Needs torch and transformers."""

import json
import sys

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BATCH = 16


def main(name: str) -> None:
    torch.set_num_threads(1)
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).eval()
    label = model.config.label2id["contradiction"]
    scores: list[float] = []
    pairs = json.load(sys.stdin)
    with torch.no_grad():
        for start in range(0, len(pairs), BATCH):
            batch = pairs[start : start + BATCH]
            older, newer = [pair["older"] for pair in batch], [pair["newer"] for pair in batch]
            inputs = tokenizer(older, newer, padding=True, return_tensors="pt")
            scores.extend(model(**inputs).logits.softmax(-1)[:, label].tolist())
    json.dump(scores, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
