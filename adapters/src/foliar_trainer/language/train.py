"""Trains the connector, then connector and language model together, on the trained encoder's features."""

import json
from collections import defaultdict
from dataclasses import astuple, dataclass
from pathlib import Path
from random import Random
from typing import Any

import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForCausalLM

from foliar_trainer import PROJECT, answers, bases, loop, wordings
from foliar_trainer.knowledge import Label
from foliar_trainer.language import graph, samples, swaps
from foliar_trainer.language.connector import Chooser, Connector, label_words
from foliar_trainer.language.layout import END, IGNORED, VISUAL, Layout
from foliar_trainer.language.samples import Sample
from foliar_trainer.vision.grounding import Features

LINEAR_LAYERS = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
RANK, RATE, CHOICE_STEPS = 8, 8e-4, 1000
Tokens = tuple[list[int], list[int]]


@dataclass(frozen=True)
class Recipe:
    photos: int = 3000
    """The number of conversations about a photo."""
    rounds: int = 1
    """How many times each question about a passage is worded."""
    epochs: float = 1
    batch: int = 700
    """Tokens a step."""
    seed: int = 0
    """Another seed words the lessons anew."""


def embed(model: Any, ids: torch.Tensor, visual: torch.Tensor) -> torch.Tensor:
    """`visual` has tokens for every row, and a row without a photo leaves its own unused."""
    words: torch.Tensor = model.get_input_embeddings()(ids.clamp(min=0))
    return words.masked_scatter((ids == VISUAL)[..., None], visual[(ids == VISUAL).any(1)].to(words.dtype))


def padded(rows: list[Tokens]) -> tuple[torch.Tensor, torch.Tensor]:
    return (
        pad_sequence([torch.tensor(ids) for ids, _ in rows], batch_first=True, padding_value=END),
        pad_sequence([torch.tensor(targets) for _, targets in rows], batch_first=True, padding_value=IGNORED),
    )


class Speaker(nn.Module):
    def __init__(self, features: int, labels: list[Label]) -> None:
        super().__init__()
        model = bases.load(bases.LANGUAGE, AutoModelForCausalLM)
        self.connector = Connector(features, len(labels), model.config.hidden_size)
        self.labels, layout = [str(label) for label in labels], Layout()
        self.connector.fill([label_words(label, layout, model.get_input_embeddings()) for label in labels])
        self.model = bases.with_lora(model, bases.LANGUAGE, RANK, LINEAR_LAYERS)

    def start_from(self, folder: Path) -> None:
        """The connector's choice starts anew, since the encoder may have changed. Its table stays if the labels do."""
        bases.load_lora(self.model, folder)
        if json.loads((folder / "labels.json").read_text(encoding="utf-8")) == self.labels:
            saved = load_file(folder / "connector.safetensors")
            self.connector.table.load_state_dict({part: saved[f"table.{part}"] for part in ("weight", "bias")})

    def save(self, folder: Path) -> None:
        bases.save_lora(self.model, folder)
        (folder / "int8.onnx").write_bytes(graph.llama(self.model.config).SerializeToString())
        bases.save_half(self.connector.state_dict(), folder / "connector.safetensors")
        (folder / "labels.json").write_text(json.dumps(self.labels) + "\n", encoding="utf-8")

    def forward(self, features: torch.Tensor, ids: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        model = self.model.get_base_model()
        states = model.model(inputs_embeds=embed(model, ids, self.connector(features)), use_cache=False)
        # Logits are computed for the replies alone; the vocabulary is large and most tokens are prompt.
        learnt = targets[:, 1:] != IGNORED
        return F.cross_entropy(model.lm_head(states.last_hidden_state[:, :-1][learnt]).float(), targets[:, 1:][learnt])


class Batches:
    """Samples of about one length go together, so that little is padding. Each gets a random photo of its label."""

    def __init__(self, lessons: list[Sample], seen: Features, tokens: int, layout: Layout) -> None:
        self.vectors, self.photos = seen.vectors, defaultdict(list)
        for index, label in enumerate(seen.labels):
            self.photos[label].append(index)
        self.batches: list[list[tuple[Tokens, Label | None]]] = [[]]
        for row in sorted(((layout.tokens(each), each.shown) for each in lessons), key=lambda row: len(row[0][0])):
            if self.batches[-1] and (len(self.batches[-1]) + 1) * len(row[0][0]) > tokens:
                self.batches.append([])
            self.batches[-1].append(row)

    def __call__(self, step: int) -> tuple[torch.Tensor, ...]:
        epoch, place = divmod(step, len(self.batches))
        batch, random = Random(epoch).sample(self.batches, len(self.batches))[place], Random(step)
        photos = [random.choice(self.photos[label]) if label else 0 for _, label in batch]
        return self.vectors[photos], *padded([tokens for tokens, _ in batch])


def _lessons(labels: list[Label], recipe: Recipe, work: Path, adapter: Path) -> list[Sample]:
    """Kept in a file that can be read, which is named after all that made it."""
    sources = [PROJECT / "prompts", PROJECT / "kg", wordings.FOLDER, answers.FOLDER, adapter / "reader"]
    file = work / f"samples-{loop.digest(labels, recipe.photos, recipe.rounds, recipe.seed, *sources)}.jsonl"
    if not file.exists():
        made = samples.make(labels, adapter, recipe.photos, recipe.rounds, recipe.seed)
        file.with_suffix(".part").write_text(
            "".join(json.dumps(astuple(each)) + "\n" for each in made), encoding="utf-8"
        )
        file.with_suffix(".part").replace(file)
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    return [Sample(system, shown and Label(*shown), *rest) for system, shown, *rest in rows]


def train(seen: Features, recipe: Recipe, work: Path, adapter: Path, start: Path | None = None) -> None:
    torch.manual_seed(0)
    labels = sorted(set(seen.labels))
    layout, speaker = Layout(), Speaker(seen.vectors.shape[1], labels)
    if start:
        speaker.start_from(start / "language")
    entries = torch.tensor([labels.index(label) for label in seen.labels])

    def pairs(step: int) -> tuple[torch.Tensor, ...]:
        chosen = Random(step).choices(range(len(entries)), k=128)
        return seen.vectors[chosen], entries[chosen]

    data = f"{len(seen.labels)} {seen.vectors.double().sum():.1f} {start}"
    loop.fit(Chooser(speaker.connector), {"choice": 1e-3}, pairs, loop.Run(work / "connector.pt", data, CHOICE_STEPS))
    speaker.connector.choice.requires_grad_(False)
    if recipe.epochs:
        lessons = _lessons(labels, recipe, work, adapter)
        lessons += swaps.copies(lessons, Random(recipe.seed))
        batches = Batches(lessons, seen, recipe.batch, layout)
        run = loop.Run(
            work / "language.pt", f"{data} {recipe} {loop.digest(lessons)}", round(recipe.epochs * len(batches.batches))
        )
        loop.fit(speaker, {"model": RATE * 0.6 if start else RATE, "connector": 2e-4}, batches, run)
    speaker.save(adapter / "language")
