"""What the Gymnasium and PettingZoo adapters share: one game, and its spaces."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces

from .batch import Batch

RENDER_MODES = ["ansi", "svg"]


def single_batch(render_mode: str | None, options: dict[str, Any]) -> Batch:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {RENDER_MODES} or None, not {render_mode!r}")
    return Batch(1, seed=0, restart=False, **options)


def observation_space(batch: Batch) -> Any:
    limits = np.iinfo(np.int16)
    numbers = spaces.Box(limits.min, limits.max, (batch.encoding.length,), np.int16)
    mask = spaces.Box(0, 1, (batch.encoding.action_count,), np.int8)
    return spaces.Dict({"observation": numbers, "action_mask": mask})


def observe(batch: Batch, seat: int) -> dict[str, Any]:
    deciding = seat == batch.seats[0]
    return {
        "observation": batch.observations[0].copy() if deciding else batch.observe(0, seat),
        "action_mask": (batch.masks[0] & deciding).astype(np.int8),
    }


def render(batch: Batch, mode: str | None) -> str | None:
    if mode is None:
        return None
    view = batch.game(0).view(None)
    return view.svg() if mode == "svg" else view.record()
