"""The served encoder's tokens for each picture, kept on disk under the picture's digest."""

import hashlib
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from foliar_trainer.knowledge import Label
from foliar_trainer.marks.examples import Example
from foliar_trainer.photos import Photo
from foliar_trainer.vision import served


def encoder_digest(encoder: Path) -> str:
    """The server refuses a head whose encoder has another digest."""
    return hashlib.sha256((encoder / "adapter_model.safetensors").read_bytes()).hexdigest()


def token_files(examples: list[Example], encoder: Path, work: Path) -> list[Path]:
    """Encodes only what is missing, so a run that was cut off loses one picture."""
    folder = work / f"tokens-{encoder_digest(encoder)[:12]}"
    folder.mkdir(parents=True, exist_ok=True)
    files = [folder / f"{hashlib.sha256(example.pixels.tobytes()).hexdigest()[:20]}.npy" for example in examples]
    missing = {file: example for file, example in zip(files, examples, strict=True) if not file.exists()}
    if missing:
        with tempfile.TemporaryDirectory() as scratch:
            pictures = [Photo(Path(scratch) / f"{file.stem}.bmp", Label("", "")) for file in missing]
            for picture, example in zip(pictures, missing.values(), strict=True):
                Image.fromarray(example.pixels).save(picture.file)
            for file, tokens in zip(missing, served.local_tokens(pictures, encoder), strict=True):
                np.save(folder / "part.npy", tokens[0].half().numpy())
                (folder / "part.npy").replace(file)
    return files
