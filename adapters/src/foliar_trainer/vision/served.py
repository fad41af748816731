"""The encoder as the server runs it on a CPU: int8, in ONNX Runtime, one photo at a time."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnxruntime
import torch
from tqdm import tqdm

from foliar_trainer import bases, graphs
from foliar_trainer.knowledge import Label
from foliar_trainer.photos import Photo, square, upright
from foliar_trainer.vision.backbone import encode


def write(encoder: Any, size: int, labels: list[Label], folder: Path) -> None:
    bases.save_lora(encoder, folder)
    # Limits that were fitted to another encoder would make this one confidently wrong.
    (folder / "calibration.json").unlink(missing_ok=True)
    described = {"size": size, "labels": [str(label) for label in labels]}
    (folder / "encoder.json").write_text(json.dumps(described, indent=2) + "\n", encoding="utf-8")
    for name, int8 in (("float", False), ("int8", True)):
        (folder / f"{name}.onnx").write_bytes(graphs.dinov2(encoder.config, size, int8).SerializeToString())


def description(folder: Path) -> tuple[int, list[Label]]:
    """The side of the encoder's square, and its labels."""
    described = json.loads((folder / "encoder.json").read_text(encoding="utf-8"))
    return described["size"], [Label(*name.split(",", 1)) for name in described["labels"]]


def tokens(photos: list[Photo], folder: Path) -> Iterator[torch.Tensor]:
    onnxruntime.disable_telemetry_events()
    with tempfile.TemporaryDirectory() as prepared:
        graphs.write_weights(bases.merged(folder).state_dict(), Path(prepared))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        session = onnxruntime.InferenceSession(shutil.copy(folder / "int8.onnx", prepared), options)
        size, _ = description(folder)
        for photo in tqdm(photos, "encoding in int8", mininterval=5):
            yield torch.from_numpy(session.run(None, {"pixels": square(upright(photo.file), size)[None].numpy()})[0])


def local_tokens(photos: list[Photo], folder: Path) -> Iterator[torch.Tensor]:
    """As this machine would serve them: in float on a GPU, else in int8."""
    if torch.cuda.is_available():
        for _, batch in encode(bases.merged(folder), photos, description(folder)[0]):
            yield from batch.cpu().split(1)
    else:
        yield from tokens(photos, folder)
