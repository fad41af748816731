"""Distils the trained encoder into a small one: the same lessons, and the large one's features as a second target."""

from pathlib import Path

import torch
from torch import nn
from torch.nn import functional as F

from foliar_trainer import InputError, bases, loop
from foliar_trainer.photos import Photo
from foliar_trainer.vision import grounding
from foliar_trainer.vision.backbone import pooled, tokens
from foliar_trainer.vision.grounding import Features
from foliar_trainer.vision.train import Recipe, Student, Views, fingerprint, new_student, scenes_of

RECIPE = Recipe(base=bases.SMALL_ENCODER, epochs=6, rank=32, rate=5e-4, drop=0.45)
IMITATION = 2.0


class Pupil(nn.Module):
    def __init__(self, student: Student, teacher_width: int) -> None:
        super().__init__()
        self.student = student
        self.bridge = nn.Linear(student.head.projection.in_features, teacher_width)

    def forward(
        self, squares: torch.Tensor, labels: torch.Tensor, painted: torch.Tensor, taught: torch.Tensor
    ) -> torch.Tensor:
        patches = tokens(self.student.encoder, squares)
        with torch.autocast(patches.device.type, enabled=False):
            # The teacher saw the photo before any damage was painted on it.
            gap = (1 - painted) * (1 - F.cosine_similarity(self.bridge(pooled(patches)), taught))
            loss: torch.Tensor = self.student.head(patches, labels, painted, self.student.recipe.graph)
        return loss + IMITATION * gap.mean()


def targets(photos: list[Photo], teacher: Features, most: int) -> torch.Tensor:
    """For each photo the teacher's centred features or, if they were not cached, the mean of its label's."""
    cached = grounding.sample(photos, most)
    if [photo.label for photo in cached] != teacher.labels:
        raise InputError("The cached features are of other photos. Pass the folder and --features that `encoder` had.")
    vectors = teacher.vectors - teacher.vectors.mean(0)
    own = dict(zip(cached, vectors, strict=True))
    means = {label: vectors[[each == label for each in teacher.labels]].mean(0) for label in set(teacher.labels)}
    return torch.stack([own.get(photo, means[photo.label]) for photo in photos])


def train(
    photos: list[Photo], boxes: Path | None, taught: torch.Tensor, recipe: Recipe, work: Path, start: Path | None
) -> Student:
    views = Views(scenes_of(photos, boxes, recipe.size, work), recipe)
    pupil = Pupil(new_student(photos, recipe), taught.shape[1])
    if start:
        loop.start_from(pupil, start)

    def batch(step: int) -> tuple[torch.Tensor, ...]:
        chosen, view = views.draw(step)
        return *view, taught[chosen]

    steps = max(1, round(recipe.epochs * len(photos) / recipe.batch))
    run = loop.Run(work / "edge.pt", f"{recipe} {fingerprint(photos)}", steps)
    loop.fit(pupil, {"student.encoder": recipe.rate, "student.head": 1e-3, "bridge": 1e-3}, batch, run)
    return pupil.student
