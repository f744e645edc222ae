"""Scores the reader word by word. `bench/conversations` measures what the product makes of its labels."""

import torch

from .corpus import Part
from .reader_model import LABELS
from .runtime import Graph
from .score_pairs import Figures, percent
from .train_reader import IGNORED, NO_CONTEXT, examples_in, sessions_of


def score_reader(graph: Graph, part: Part) -> Figures:
    wanted: list[int] = []
    given: list[int] = []
    needs_context: list[bool] = []
    context_is_right: list[bool] = []
    for example in examples_in(sessions_of(part)):
        labels, _, starts, ends = (output.argmax(-1).tolist() for output in graph(example))
        for place, label in enumerate(example.labels):
            if label != IGNORED:
                wanted.append(label)
                given.append(labels[place])
            start, end = example.context_starts[place], example.context_ends[place]
            if example.opens[place] == 1 and start != IGNORED:
                needs_context.append(start != NO_CONTEXT)
                overlaps = starts[place] != NO_CONTEXT and starts[place] <= end and ends[place] >= start
                context_is_right.append(starts[place] == NO_CONTEXT if start == NO_CONTEXT else overlaps)
    truth, guess = torch.tensor(wanted), torch.tensor(given)
    figures: Figures = {
        name: {
            "words": int((truth == label).sum()),
            "found": percent(guess == label, truth == label),
            "right": percent(truth == label, guess == label),
        }
        for label, name in enumerate(LABELS)
    }
    needs, right = torch.tensor(needs_context), torch.tensor(context_is_right)
    figures["context"] = {"found": percent(right, needs), "rightlyLeftOut": percent(right, ~needs)}
    return figures
