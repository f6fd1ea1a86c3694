import torch

from traitmark_training.transfer.muon import BatchedMuon


def test_batched_updates_match_those_of_torchs_muon():
    torch.manual_seed(0)
    initial = [torch.randn(shape) for shape in [(16, 48), (16, 48), (48, 16), (16, 16)]]
    actual, expected = ([torch.nn.Parameter(matrix.clone()) for matrix in initial] for _ in range(2))
    optimizers = [
        BatchedMuon(actual, torch.tensor(0.1), 0.05),
        torch.optim.Muon(expected, 0.1, 0.05, adjust_lr_fn="match_rms_adamw"),
    ]
    for _ in range(3):
        for ours, theirs in zip(actual, expected, strict=True):
            ours.grad = theirs.grad = torch.randn_like(ours)
        for optimizer in optimizers:
            optimizer.step()
    for start, ours, theirs in zip(initial, actual, expected, strict=True):
        assert (ours - theirs).norm() < 0.05 * (theirs - start).norm()  # torch's iteration is in bfloat16
