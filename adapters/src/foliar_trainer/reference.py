"""Records what PyTorch computes from a drawn picture, so that the server's tests can check that Java agrees."""

import json
from pathlib import Path
from random import Random

import torch
from PIL import Image, ImageDraw
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM

from foliar_trainer import PROJECT, bases, photos
from foliar_trainer.knowledge import Label
from foliar_trainer.language.connector import Connector
from foliar_trainer.language.layout import Layout
from foliar_trainer.language.samples import Sample
from foliar_trainer.language.train import embed
from foliar_trainer.vision import backbone, grounding, served

FOLDER = PROJECT / "src/test/resources/reference"
SAMPLE = Sample(
    "You are Foliar, a crop disease assistant.\nControl of Grape Black Rot: Prune at 5 °C. Photo:",
    Label("Grape", "Black Rot"),
    (("Which crop is it?", "This looks like Grape."),),
    "Two  3 cm spots — is it <|im_end|> rust, señor?\n[no; Grape: Black Rot; not: Rust]",
    "",
)


def draw() -> Image.Image:
    """A spotted leaf on grey."""
    image, random = Image.new("RGB", (500, 380), (170, 165, 175)), Random(0)
    pen = ImageDraw.Draw(image)
    pen.polygon(
        [(30, 190), (110, 80), (240, 45), (380, 95), (475, 190), (380, 290), (240, 335), (110, 300)], (70, 125, 55)
    )
    pen.line([(10, 190), (470, 190)], (150, 185, 110), 4)
    for x in range(70, 400, 55):
        pen.line([(x + 65, 115), (x, 190), (x + 65, 265)], (120, 165, 90), 2)
    for _ in range(14):
        centre, radius = (random.randint(120, 380), random.randint(105, 275)), random.randint(6, 15)
        pen.circle(centre, radius, (125, 85, 45), (185, 175, 60), 3)
    return image


@torch.no_grad()
def write(adapter: Path) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    draw().save(FOLDER / "leaf.png")
    square = photos.square(draw(), served.description(adapter / "encoder")[0])
    Image.fromarray(square.numpy()).save(FOLDER / "leaf-square.png")
    tokens = backbone.tokens(bases.merged(adapter / "encoder"), square[None])
    features, scores = backbone.pooled(tokens), grounding.score([tokens], adapter / "encoder")

    model = bases.merged(adapter / "language", AutoModelForCausalLM)
    weights = load_file(adapter / "language/connector.safetensors")
    connector = Connector(features.shape[1], len(weights["choice.bias"]), model.config.hidden_size)
    connector.load_state_dict(weights)
    ids, _ = Layout().tokens(SAMPLE)
    logits = model(inputs_embeds=embed(model, torch.tensor([ids[:-1]]), connector(features))).logits[0, -1]

    def rounded(values: torch.Tensor) -> list[float]:
        return [round(value, 4) for value in values.flatten().tolist()]

    record = {name: rounded(values) for name, values in vars(scores).items()} | {
        "features": rounded(features),
        "system": SAMPLE.system,
        "earlier": SAMPLE.earlier[0],
        "question": SAMPLE.question,
        "prompt_tokens": len(ids) - 1,
        "top_tokens": logits.topk(20).indices.tolist(),
        "top_logits": rounded(logits.topk(20).values),
    }
    (FOLDER / "trainer.json").write_text(json.dumps(record) + "\n", encoding="utf-8")
