"""What the server needs beside the encoder to place a photo: entities, visual centroids and familiarity."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import torch
from safetensors.torch import load_file
from torch.nn import functional as F

from foliar_trainer import bases
from foliar_trainer.knowledge import Label
from foliar_trainer.photos import Photo
from foliar_trainer.vision import served
from foliar_trainer.vision.backbone import pooled
from foliar_trainer.vision.head import Head, damage

DIRECTIONS, SHRINKAGE = 512, 0.05


@dataclass(frozen=True)
class Features:
    """The trained encoder's view of the training photos. The connector learns from it too."""

    vectors: torch.Tensor
    labels: list[Label]

    def state(self) -> dict[str, Any]:
        return {"vectors": self.vectors.half(), "labels": [tuple(label) for label in self.labels]}

    @staticmethod
    def load(file: Path) -> "Features":
        state = torch.load(file)
        return Features(state["vectors"].float(), [Label(*label) for label in state["labels"]])


def sample(photos: list[Photo], most: int) -> list[Photo]:
    """At most `most` photos a label, and always the same ones."""
    by_label: dict[Label, list[Photo]] = defaultdict(list)
    for photo in photos:
        by_label[photo.label].append(photo)
    return [photo for group in by_label.values() for photo in Random(0).sample(group, min(most, len(group)))]


def features(photos: list[Photo], folder: Path, most: int) -> Features:
    chosen = sample(photos, most)
    vectors = torch.cat([pooled(tokens) for tokens in served.local_tokens(chosen, folder)])
    return Features(vectors, [photo.label for photo in chosen])


@torch.no_grad()
def write(head: Head, seen: Features, folder: Path) -> None:
    head = head.cpu()
    labels = sorted(set(seen.labels))
    owners = torch.tensor([labels.index(label) for label in seen.labels])
    average = F.normalize(F.one_hot(owners).float().T, p=1)
    tensors = {name: value for name, value in head.state_dict().items() if name.startswith(("projection.", "damage."))}
    tensors["entities.weight"] = head.entities()
    tensors["centroids.weight"] = F.normalize(average @ F.normalize(head.projection(seen.vectors)))
    tensors |= _familiarity(F.normalize(seen.vectors), owners, average)
    bases.save_half(tensors, folder / "grounding.safetensors")


def _familiarity(vectors: torch.Tensor, owners: torch.Tensor, average: torch.Tensor) -> dict[str, torch.Tensor]:
    """Class means in a space where the variation within classes is equal in every direction."""
    means, centre = average @ vectors, vectors.mean(0)
    variances, directions = torch.linalg.eigh(torch.cov((vectors - means[owners]).T.double()))
    whitening = (directions / (variances + SHRINKAGE * variances.mean()).sqrt()).T.float()
    return {
        "whitening.weight": whitening,
        "whitening.bias": -whitening @ centre,
        "prototypes.weight": F.normalize((means - centre) @ whitening.T),
    }


@dataclass(frozen=True)
class Scores:
    text: torch.Tensor
    visual: torch.Tensor
    familiarity: torch.Tensor
    damage: torch.Tensor


def score(photos: Iterable[torch.Tensor], folder: Path) -> Scores:
    """Places photos, given as their tokens, as the server's Grounding class does, before calibration."""
    weights = {name: value.float() for name, value in load_file(folder / "grounding.safetensors").items()}

    def apply(name: str, inputs: torch.Tensor) -> torch.Tensor:
        return F.linear(inputs, weights[f"{name}.weight"], weights.get(f"{name}.bias"))

    rows = [(pooled(tokens), damage(tokens, weights["damage.weight"], weights["damage.bias"])) for tokens in photos]
    vectors, damaged = (torch.cat(column) for column in zip(*rows, strict=True))
    point = F.normalize(apply("projection", vectors))
    return Scores(
        apply("entities", point),
        apply("centroids", point),
        apply("prototypes", F.normalize(apply("whitening", F.normalize(vectors)))).amax(1),
        damaged.sigmoid(),
    )
