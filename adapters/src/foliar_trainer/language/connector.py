"""Turns a photo's feature vector into visual tokens."""

from collections.abc import Callable

import torch
from torch import nn
from torch.nn import functional as F

from foliar_trainer.knowledge import Label
from foliar_trainer.language.layout import VISUAL_TOKENS, Layout


class Connector(nn.Module):
    """A table of visual tokens, and a soft choice among its entries. A clear photo gets one entry almost whole, so the
    language model reads the same tokens for a new photo as for those it was trained on."""

    def __init__(self, features: int, entries: int, width: int) -> None:
        super().__init__()
        self.choice = nn.Linear(features, entries)
        self.table = nn.Linear(entries, VISUAL_TOKENS * width)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        tokens: torch.Tensor = self.table(self.choice(features).softmax(-1))
        return tokens.view(len(features), VISUAL_TOKENS, -1)

    @torch.no_grad()
    def fill(self, entries: list[torch.Tensor]) -> None:
        self.table.weight.copy_(torch.stack(entries).flatten(1).T)
        self.table.bias.zero_()


class Chooser(nn.Module):
    """The connector's quick first lesson, which needs no language model: choose the entry of the photo's label."""

    def __init__(self, connector: Connector) -> None:
        super().__init__()
        self.choice = connector.choice

    def forward(self, features: torch.Tensor, entries: torch.Tensor) -> torch.Tensor:
        # Training photos sit closer to their class than new ones will; dropout makes up some of the difference.
        return F.cross_entropy(self.choice(F.dropout(features, 0.8, self.training)).float(), entries)


def label_words(label: Label, layout: Layout, embed: Callable[[torch.Tensor], torch.Tensor]) -> torch.Tensor:
    """One embedding for the crop, and the rest for the start, middle and end of the condition."""
    crop, condition = (embed(torch.tensor(layout.text(f" {name}"))) for name in label)
    return torch.cat([crop.mean(0, keepdim=True), F.adaptive_avg_pool1d(condition.T, VISUAL_TOKENS - 1).T])
