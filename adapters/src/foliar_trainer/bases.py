"""The pinned base models, and LoRA on top of them."""

import json
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import AutoModel

from foliar_trainer import PROJECT, InputError
from foliar_trainer.loop import has_bfloat16

ENCODER = "facebook/dinov2-base"
SMALL_ENCODER = "facebook/dinov2-small"
LANGUAGE = "HuggingFaceTB/SmolLM2-360M-Instruct"
TEXT = "sentence-transformers/all-MiniLM-L6-v2"
LARGE_TEXT = "intfloat/e5-base-v2"
"""Only teaches the reader, and is never served. Its vocabulary is TEXT's."""


def revision(base: str) -> str:
    pins = json.loads((PROJECT / "adapters/bases.json").read_text(encoding="utf-8"))
    if base not in pins:
        raise InputError(f"{base} is not in adapters/bases.json, so the server could not fetch it.")
    return str(pins[base]["revision"])


def load(base: str, loader: Any = AutoModel, **options: Any) -> Any:
    return loader.from_pretrained(base, revision=revision(base), dtype=torch.float32, **options)


def tokenizer(base: str) -> Tokenizer:
    """The hub's tokenizer file as it stands: the server follows the file, and Transformers does not always."""
    result = Tokenizer.from_file(hf_hub_download(base, "tokenizer.json", revision=revision(base)))
    result.no_padding()
    result.no_truncation()
    return result


def with_lora(model: Any, base: str, rank: int, layers: list[str]) -> Any:
    if has_bfloat16():
        # Mixed precision would cast these frozen weights again at every step.
        for name, module in model.named_modules():
            if name.rpartition(".")[2] in layers:
                module.bfloat16()
    config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=layers, revision=revision(base))
    return get_peft_model(model, config, revision=revision(base))


def save_lora(model: Any, folder: Path) -> None:
    """Writes PEFT's two files, in half precision to keep the repository small."""
    folder.mkdir(parents=True, exist_ok=True)
    model.peft_config["default"].save_pretrained(str(folder))
    save_half(get_peft_model_state_dict(model, save_embedding_layers=False), folder / "adapter_model.safetensors")


def load_lora(model: Any, folder: Path) -> None:
    """Weights of a lower rank fill the first places, and the rest stay as they were initialised."""
    state = {
        name: value.clone() for name, value in get_peft_model_state_dict(model, save_embedding_layers=False).items()
    }
    for name, value in load_file(_trained(folder) / "adapter_model.safetensors").items():
        state[name][: value.shape[0], : value.shape[1]] = value
    set_peft_model_state_dict(model, state)


def _trained(folder: Path) -> Path:
    if not (folder / "adapter_config.json").is_file():
        raise InputError(f"{folder} holds no trained weights. Train that part first.")
    return folder


def save_half(tensors: dict[str, torch.Tensor], file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    save_file({name: value.detach().half().cpu().contiguous() for name, value in tensors.items()}, file)
    file.chmod(0o644)


def merged(folder: Path, loader: Any = AutoModel) -> Any:
    """The base that a PEFT folder names, with the folder's LoRA merged in."""
    base = json.loads((_trained(folder) / "adapter_config.json").read_text(encoding="utf-8"))["base_model_name_or_path"]
    return PeftModel.from_pretrained(load(base, loader), folder, torch_device="cpu").merge_and_unload().eval()
