import numpy as np
import pytest

from traitmark.checkpoints.weights import MIN_LARGE_TENSOR_SIZE, read_weights, write_weights


@pytest.fixture
def weights():
    rng = np.random.default_rng(0)
    # Row magnitudes span four orders, so one scale for the full matrix would round the small rows to zero.
    matrix = rng.normal(size=(256, 512)) * np.logspace(-3, 1, 256)[:, None]
    matrix[7] = 0
    return {
        "matrix": matrix.astype(np.float32),
        "large_vector": rng.normal(size=MIN_LARGE_TENSOR_SIZE).astype(np.float32),
        "head": rng.normal(size=(6, 65)).astype(np.float32),
        "position_ids": np.arange(MIN_LARGE_TENSOR_SIZE)[None],
    }


def test_compact_weights_are_within_half_a_quantization_step_of_each_row(weights, tmp_path):
    write_weights(weights, tmp_path / "weights", compact=True)
    errors = np.abs(read_weights(tmp_path / "weights")["matrix"] - weights["matrix"]).max(axis=1)
    steps = np.abs(weights["matrix"]).max(axis=1) / 127
    assert (errors <= 0.501 * steps).all()


def test_compact_weights_use_one_byte_per_matrix_element(weights, tmp_path):
    for compact, bytes_per_element in ((True, 1), (False, 2)):
        write_weights({"matrix": weights["matrix"]}, tmp_path / "weights", compact=compact)
        expected_size = bytes_per_element * weights["matrix"].size
        assert (tmp_path / "weights").stat().st_size == pytest.approx(expected_size, rel=0.02)


@pytest.mark.parametrize("compact", [True, False])
def test_names_shapes_and_dtypes_round_trip_and_small_or_integer_tensors_are_exact(weights, tmp_path, compact):
    write_weights(weights, tmp_path / "weights", compact=compact)
    loaded = read_weights(tmp_path / "weights")
    assert {name: (values.shape, values.dtype) for name, values in loaded.items()} == {
        name: (values.shape, values.dtype) for name, values in weights.items()
    }
    assert np.array_equal(loaded["head"], weights["head"])
    assert np.array_equal(loaded["position_ids"], weights["position_ids"])
    assert np.array_equal(loaded["large_vector"], weights["large_vector"].astype(np.float16))


def test_a_transposed_matrix_keeps_its_element_order(weights, tmp_path):
    transposed = weights["matrix"].T
    write_weights({"matrix": transposed}, tmp_path / "weights", compact=True)
    errors = np.abs(read_weights(tmp_path / "weights")["matrix"] - transposed).max(axis=1)
    assert (errors <= 0.501 * np.abs(transposed).max(axis=1) / 127).all()
