"""Save and restore the network and optimizer state of a run. The format is safetensors, so nothing is unpickled."""

from collections import defaultdict
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import nn

from traitmark.checkpoints.atomic import atomic_file


def save_snapshot(path: Path, network: nn.Module, optimizer: torch.optim.Optimizer, completed_steps: int) -> None:
    tensors = {f"network/{name}": tensor for name, tensor in network.state_dict().items()}
    for parameter_index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"{parameter_index}/{name}": tensor for name, tensor in state.items()}
    tensors["run/step"] = torch.tensor(completed_steps)
    with atomic_file(path) as temporary_path:
        save_file({name: tensor.contiguous() for name, tensor in tensors.items()}, temporary_path)


def restore_snapshot(path: Path, network: nn.Module, optimizer: torch.optim.Optimizer) -> int:
    """Return the number of completed steps, or 0 if `path` does not exist."""
    if not path.exists():
        return 0
    sections: dict[str, dict[str, torch.Tensor]] = defaultdict(dict)
    for key, tensor in load_file(path).items():
        section, name = key.split("/")
        sections[section][name] = tensor.clone()  # `tensor` memory-maps the file, which the next snapshot replaces
    network.load_state_dict(sections.pop("network"))
    completed_steps = int(sections.pop("run")["step"])
    optimizer_state = {int(parameter_index): state for parameter_index, state in sections.items()}
    optimizer.load_state_dict({"state": optimizer_state, "param_groups": optimizer.state_dict()["param_groups"]})
    return completed_steps
