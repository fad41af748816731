import torch

from foliar_trainer import loop
from foliar_trainer.language.connector import Chooser, Connector
from foliar_trainer.language.layout import VISUAL_TOKENS


def test_a_new_photo_gets_the_tokens_of_its_label(tmp_path):
    torch.manual_seed(0)
    centres, words = torch.randn(3, 200), list(torch.randn(3, VISUAL_TOKENS, 8))
    connector, labels = Connector(200, 3, 8), torch.arange(30) % 3
    connector.fill(words)

    def batch(_):
        return centres[labels] + torch.randn(30, 200), labels

    loop.fit(Chooser(connector), {"choice": 1e-2}, batch, loop.Run(tmp_path / "run.pt", "", 100))
    assert torch.allclose(connector.cpu()(centres + torch.randn(3, 200)), torch.stack(words), atol=0.05)
