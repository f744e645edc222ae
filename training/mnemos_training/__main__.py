"""Trains, exports and scores one model. `training/run` does so for both, side by side."""

import argparse
import json
import random
from dataclasses import asdict
from pathlib import Path

import torch

from . import pair_model, reader_model, train_pairs, train_reader
from .corpus import Part
from .export import export_graph, export_words
from .fitting import Plan
from .resume import resume_from
from .runtime import Graph
from .score_pairs import Figures, calibrate, score_pair_model
from .score_reader import score_reader

TRAINING = Path(__file__).parent.parent
SEED = 1
# Weights that are trained already learn at this share of the usual rate.
RESUMED_RATE = 0.5
SCORED: list[Part] = ["calibration", "test"]


def write_json(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, indent=2) + "\n")


def plan_of(arguments: argparse.Namespace, epochs: int, rate: float) -> Plan:
    return Plan(arguments.epochs or epochs, rate * (RESUMED_RATE if arguments.resume else 1), tuple(arguments.new))


def make_pair_model(folder: Path, arguments: argparse.Namespace) -> Figures:
    model, path = pair_model.PairModel(), folder / "onnx" / "pair.onnx"
    if arguments.resume:
        resume_from(model, path)
    train_pairs.train_pair_model(model, plan_of(arguments, train_pairs.EPOCHS, train_pairs.RATE))
    export_graph(model, ["relations"], path)
    graph = Graph(path)
    calibration = calibrate(graph)
    write_json(folder / "pair.json", {"labels": pair_model.LABELS, **asdict(calibration)})
    return {part: score_pair_model(graph, calibration, part) for part in SCORED}


def make_reader(folder: Path, arguments: argparse.Namespace) -> Figures:
    model, path = reader_model.ReaderModel(), folder / "onnx" / "reader.onnx"
    if arguments.resume:
        resume_from(model, path)
    train_reader.train_reader(model, plan_of(arguments, train_reader.EPOCHS, train_reader.RATE))
    export_graph(model, ["labels", "opens", "starts", "ends"], path)
    write_json(folder / "reader.json", {"labels": reader_model.LABELS})
    return {part: score_reader(Graph(path), part) for part in SCORED}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=["pair", "reader"])
    parser.add_argument("--weights", type=Path, default=TRAINING.parent / "packages" / "models" / "weights")
    parser.add_argument("--results", type=Path, default=TRAINING / "results")
    parser.add_argument("--epochs", type=int)
    parser.add_argument("--resume", action="store_true", help="go on from the weights that are in --weights")
    parser.add_argument("--new", nargs="+", default=[], help="with --resume, the added files, such as 'pets-*.txt'")
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.new and not arguments.resume:
        parser.error("--new needs --resume")
    torch.set_num_threads(arguments.threads)
    torch.manual_seed(SEED)
    random.seed(SEED)
    export_words(arguments.weights)
    make = make_pair_model if arguments.model == "pair" else make_reader
    figures = make(arguments.weights, arguments)
    write_json(arguments.results / f"{arguments.model}.json", figures)


if __name__ == "__main__":
    main()
