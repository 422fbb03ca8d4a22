"""Fit the picture reader's two networks, to boards that are drawn here and to nothing else.

    python training/train.py finder --fonts /usr/share/fonts
    python training/train.py reader --fonts /usr/share/fonts

It needs PyTorch and the `test` extra. A run replaces the named networks in puzzles/pictures/weights.npz. The same
seed and fonts give the same pictures. docs/rebuilding.md lists the fonts that were used.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from PIL import ImageFont
from samples import IGNORED, finder_sample, reader_sample
from torch import nn
from torch.nn import functional

from looptutor.puzzles.pictures import nets

_BATCH, _POOL, _REUSE = 8, 1500, 2
"""Drawing costs as much as learning, so each picture is used about twice."""
_TUNING_RATE = 0.003
"""The largest step for a stored network, as a share of the spread of a layer's weights."""
_UNFIT = ("math", "symbol", "d05", "dingbat", "emoji", "italic", "oblique", "thin", "hair", "cmun", "z003")


def fonts_in(folders: Sequence[Path]) -> list[str]:
    """Up to four of each family, so that none outweighs the rest."""
    families: dict[str, list[str]] = {}
    for path in sorted(path for folder in folders for path in folder.rglob("*.[ot]tf")):
        if not any(word in path.name.lower() for word in _UNFIT) or path.stem in ("cmunrm", "cmunss", "cmunbx"):
            family, style = ImageFont.truetype(path, 20).getname()
            if not any(word in f"{style}".lower() for word in _UNFIT):
                families.setdefault(f"{family}".split()[0], []).append(str(path))
    return [path for paths in families.values() for path in Random(0).choices(paths, k=4)]


def network(name: str) -> nn.Sequential:
    parts, channels = [], 3
    for layer in nets.LAYERS[name]:
        parts += (
            nn.Conv2d(channels, layer.channels, layer.side, layer.stride, layer.padding, layer.dilation),
            nn.BatchNorm2d(layer.channels),
            nn.ReLU(),
        )
        channels = layer.channels
    return nn.Sequential(*parts[:-2]).to(memory_format=torch.channels_last)


def resumed(name: str, weights: dict[str, np.ndarray]) -> nn.Sequential:
    """The stored network, whose normalisations are already folded in."""
    model = network(name)
    for index, at in enumerate(range(0, len(model), 3)):
        outputs, inputs, side, _ = model[at].weight.shape
        kernel = torch.from_numpy(weights[f"{name}{index}"]).reshape(side, side, inputs, outputs)
        model[at].load_state_dict(
            {"weight": kernel.permute(3, 2, 0, 1), "bias": torch.from_numpy(weights[f"{name}{index}_bias"])}
        )
        if at + 1 < len(model):
            model[at + 1] = nn.Identity()
    return model


def finder_loss(output: torch.Tensor, answer: torch.Tensor) -> torch.Tensor:
    answer = answer.float()
    near = answer[:, :1]
    offsets = (functional.smooth_l1_loss(output[:, 1:], answer[:, 1:], reduction="none", beta=0.1) * near).sum()
    return 3 * functional.binary_cross_entropy_with_logits(output[:, :1], near) + 0.4 * offsets / (near.sum() + 1)


def reader_loss(output: torch.Tensor, classes: torch.Tensor) -> torch.Tensor:
    heads = output.split(list(nets.HEADS.values()), dim=1)
    losses = (
        functional.cross_entropy(head, classes[:, index].long(), ignore_index=IGNORED, reduction="sum")
        / ((classes[:, index] != IGNORED).sum() + 10)
        for index, head in enumerate(heads)
    )
    return sum(weight * loss for weight, loss in zip((0.4, 2, 1, 0.7, 1, 1), losses, strict=True))


def fit(model: nn.Module, sample: Callable, prepare: Callable, loss_of: Callable, steps: int, rng: Random) -> None:
    is_new = isinstance(model[1], nn.BatchNorm2d)
    parts = [part for part in model if list(part.parameters())]
    rates = [6e-3 if is_new else _TUNING_RATE * part.weight.std().item() for part in parts]
    optimiser = torch.optim.AdamW([{"params": part.parameters()} for part in parts], weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rates, total_steps=steps, pct_start=0.1)
    pool, recent = [sample() for _ in range(4 * _BATCH)], 0.0
    for step in range(1, steps + 1):
        pool = [*pool[-_POOL:], *(sample() for _ in range(_BATCH // _REUSE))]
        images, answers = zip(*rng.sample(pool, _BATCH), strict=True)
        batch = torch.from_numpy(np.stack([prepare(image) for image in images])).permute(0, 3, 1, 2)
        loss = loss_of(model(batch), torch.from_numpy(np.stack(answers)))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 50 == 0:
            print(f"step {step}: loss {recent / 50:.4f}", flush=True)
            recent = 0.0


def stored(name: str, model: nn.Sequential) -> dict[str, np.ndarray]:
    """With each normalisation folded into its convolution, laid out as `nets.run` wants it."""
    weights, parts = {}, list(model.eval())
    for index, at in enumerate(range(0, len(parts), 3)):
        is_normalised = at + 1 < len(parts) and isinstance(parts[at + 1], nn.BatchNorm2d)
        fused = nn.utils.fuse_conv_bn_eval(parts[at], parts[at + 1]) if is_normalised else parts[at]
        kernel = fused.weight.detach().permute(2, 3, 1, 0).reshape(-1, fused.out_channels)
        weights |= {f"{name}{index}": kernel.half().numpy(), f"{name}{index}_bias": fused.bias.detach().numpy()}
    return weights


def blended(old: np.ndarray, new: np.ndarray) -> np.ndarray:
    """Keeping a quarter of the old weights forgets less of the old looks."""
    return (0.25 * old.astype(np.float32) + 0.75 * new.astype(np.float32)).astype(new.dtype)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="+", choices=nets.LAYERS)
    parser.add_argument("--fonts", type=Path, nargs="+", required=True)
    parser.add_argument("--steps", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="tune the stored networks, as for a new look")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    rng, fonts, path = Random(options.seed), fonts_in(options.fonts), Path(nets.__file__).with_name(nets.WEIGHTS)
    for name in options.names:
        sample, prepare, loss = {
            "finder": (finder_sample, nets.for_finder, finder_loss),
            "reader": (reader_sample, nets.for_reader, reader_loss),
        }[name]
        weights = dict(np.load(path)) if path.exists() else {}
        model = resumed(name, weights) if options.resume else network(name)
        fit(model, partial(sample, fonts, rng), prepare, loss, options.steps, rng)
        for key, new in stored(name, model).items():
            weights[key] = blended(weights[key], new) if options.resume else new
        np.savez_compressed(path, **weights)


if __name__ == "__main__":
    main()
