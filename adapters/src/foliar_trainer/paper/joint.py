"""The paper's recipe on Foliar's own model. The grounding head learns from the folder names at the same time."""

from pathlib import Path

import torch
from torch import nn
from torch.nn import functional as F

from foliar_trainer import InputError, bases, loop, photos
from foliar_trainer.language.layout import Layout
from foliar_trainer.language.samples import Sample, prompt
from foliar_trainer.language.train import Speaker, padded
from foliar_trainer.paper.cddm import Dialogue
from foliar_trainer.paper.recipe import Part, Recipe
from foliar_trainer.vision import backbone
from foliar_trainer.vision import train as vision
from foliar_trainer.vision.head import Head


class Whole(nn.Module):
    def __init__(self, student: vision.Student, speaker: Speaker) -> None:
        super().__init__()
        self.student, self.speaker = student, speaker

    def forward(
        self, squares: torch.Tensor, labels: torch.Tensor, ids: torch.Tensor, targets: torch.Tensor
    ) -> torch.Tensor:
        patches = backbone.tokens(self.student.encoder, squares)
        with torch.autocast(patches.device.type, enabled=False):
            grounding = self.student.head(patches, labels, labels.new_zeros(len(labels)), self.student.recipe.graph)
        loss: torch.Tensor = grounding + self.speaker(backbone.pooled(patches), ids, targets)
        return loss


def train(dialogues: list[Dialogue], recipe: Recipe, seeing: vision.Recipe, work: Path) -> tuple[Whole, list[float]]:
    if Part.CONNECTOR in recipe.frozen:
        raise InputError("Foliar's connector starts untrained, so it can be frozen only in a --model.")
    torch.manual_seed(0)
    labels, encoder = sorted({each.photo.label for each in dialogues}), bases.load(seeing.base)
    width, layout, style = encoder.config.hidden_size, Layout(), prompt("chat")["embedded"]
    whole = Whole(vision.Student(encoder, Head(labels, width), seeing), Speaker(2 * width, labels))
    parts = {
        Part.ENCODER: whole.student.encoder,
        Part.LANGUAGE: whole.speaker.model,
    }
    for part in recipe.frozen:
        parts[part].requires_grad_(False)
    system = style["system"].format(evidence="") + style["photo"]

    def batch(step: int) -> tuple[torch.Tensor, ...]:
        chosen = recipe.draw(dialogues, step)
        rows = [Sample(system, each.photo.label, each.exchanges[:-1], *each.exchanges[-1]) for each in chosen]
        return (
            torch.stack([photos.square(photos.upright(each.photo.file), seeing.size) for each in chosen]),
            F.one_hot(torch.tensor([labels.index(each.photo.label) for each in chosen]), len(labels)).float(),
            *padded([layout.tokens(row) for row in rows]),
        )

    run = recipe.run(work / "joint.pt", seeing, dialogues)
    return whole, loop.fit(whole, {"student": recipe.rate, "speaker": recipe.rate}, batch, run)
