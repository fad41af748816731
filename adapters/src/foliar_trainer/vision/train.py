"""Trains LoRA on the encoder together with the grounding head."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

import torch
from torch import nn
from torch.nn import functional as F

from foliar_trainer import bases, loop
from foliar_trainer.photos import Photo, square
from foliar_trainer.vision import outlines
from foliar_trainer.vision.backbone import tokens
from foliar_trainer.vision.head import Head
from foliar_trainer.vision.scenes import Scenes

LINEAR_LAYERS = ["query", "key", "value", "dense", "fc1", "fc2"]
FAVOUR = 3


@dataclass(frozen=True)
class Recipe:
    base: str = bases.ENCODER
    size: int = 224
    epochs: float = 3.0
    batch: int = 16
    rank: int = 16
    rate: float = 3e-4
    restage: float = 0.6
    """The share of photos that are pasted into a new scene, of those that can be."""
    injure: float = 0.25
    """The share of healthy photos that get painted damage."""
    graph: float = 0.3
    """The weight of the loss on an entity's crop and kind of symptom."""
    favour: tuple[str, ...] = ()
    """Names of photos that are drawn FAVOUR times as often: the hard kind that the model will meet most."""
    drop: float = 0.0
    """The share of patches left out while training, for speed on a CPU."""
    skip: float = 0.0
    """How often a photo skips a layer while training, so that a long run does not learn its photos by heart."""


class Student(nn.Module):
    def __init__(self, encoder: Any, head: Head, recipe: Recipe) -> None:
        super().__init__()
        self.encoder = bases.with_lora(encoder, recipe.base, recipe.rank, LINEAR_LAYERS)
        self.head, self.recipe = head, recipe
        encoder.embeddings.register_forward_hook(self._drop_patches)

    def _drop_patches(self, module: nn.Module, _: Any, embedded: torch.Tensor) -> torch.Tensor:
        if not (module.training and self.recipe.drop):
            return embedded
        rank = torch.rand(embedded.shape[:2], device=embedded.device)
        rank[:, 0] = -1  # The class token stays, and stays first.
        kept = rank.argsort(1)[:, : round(embedded.shape[1] * (1 - self.recipe.drop))]
        return embedded.take_along_dim(kept[..., None], 1)

    def forward(self, squares: torch.Tensor, labels: torch.Tensor, painted: torch.Tensor) -> torch.Tensor:
        patches = tokens(self.encoder, squares)
        with torch.autocast(patches.device.type, enabled=False):
            loss: torch.Tensor = self.head(patches, labels, painted, self.recipe.graph)
        return loss


class Views:
    """The batch of each step. Small classes and photos from the field are drawn more often."""

    def __init__(self, scenes: Scenes, recipe: Recipe) -> None:
        counts = Counter(photo.label for photo in scenes.photos)
        labels = sorted(counts)
        self.scenes, self.recipe = scenes, recipe
        self.labels = F.one_hot(torch.tensor([labels.index(photo.label) for photo in scenes.photos]))
        favoured = set(recipe.favour)
        self.weights = list(
            accumulate(
                (FAVOUR if photo.file.name in favoured else 1) * (1 if plain else 1.5) * counts[photo.label] ** -0.3
                for photo, plain in zip(scenes.photos, scenes.cutout, strict=True)
            )
        )

    def __call__(self, step: int) -> tuple[torch.Tensor, ...]:
        return self.draw(step)[1]

    def draw(self, step: int) -> tuple[list[int], tuple[torch.Tensor, ...]]:
        """Which photos were chosen, and their batch."""
        random, recipe = Random(step), self.recipe
        chosen = random.choices(range(len(self.weights)), cum_weights=self.weights, k=recipe.batch)
        drawn = [self.scenes.draw(index, random, recipe.restage, recipe.injure) for index in chosen]
        squares, labels = torch.stack([square(image, recipe.size) for image, _ in drawn]), self.labels[chosen].float()
        return chosen, (squares, labels, torch.tensor([float(painted) for _, painted in drawn]))


def fingerprint(photos: list[Photo]) -> str:
    names = "\n".join(f"{photo.label}/{photo.file.name}" for photo in photos)
    return hashlib.sha256(names.encode()).hexdigest()[:12]


def scenes_of(photos: list[Photo], boxes: Path | None, size: int, work: Path) -> Scenes:
    cached = work / f"outlines-{fingerprint(photos)}.pt"
    if not cached.exists():
        loop.save_whole(vars(outlines.find(bases.load(bases.SMALL_ENCODER), photos)), cached)
    return Scenes(photos, outlines.Outlines(**torch.load(cached)), boxes, size)


def new_student(photos: list[Photo], recipe: Recipe) -> Student:
    torch.manual_seed(0)
    encoder = bases.load(recipe.base, drop_path_rate=recipe.skip)
    student = Student(encoder, Head(sorted({photo.label for photo in photos}), encoder.config.hidden_size), recipe)
    if torch.cuda.is_available():
        for layer in encoder.encoder.layer:
            layer.compile()
    return student


def train(photos: list[Photo], boxes: Path | None, recipe: Recipe, work: Path, start: Path | None = None) -> Student:
    """`start` is the checkpoint of an earlier run on the same labels, whose weights this run begins with."""
    student, scenes = new_student(photos, recipe), scenes_of(photos, boxes, recipe.size, work)
    if start:
        loop.start_from(student, start)
    steps = max(1, round(recipe.epochs * len(photos) / recipe.batch))
    run = loop.Run(work / "encoder.pt", f"{recipe} {fingerprint(photos)}", steps)
    loop.fit(student, {"encoder": recipe.rate, "head": 1e-3}, Views(scenes, recipe), run)
    return student
