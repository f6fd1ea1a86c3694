import torch
from tokenizers import Tokenizer
from transformers import AutoModel

from tests.harness.essay_factory import generate_essays
from traitmark_training.transfer.sampling import TextSource, sample_windows


def test_windows_are_delimited_crops_of_one_text_in_each_sources_proportion(roberta_directory):
    torch.manual_seed(0)
    tokenizer_json = (roberta_directory / "tokenizer.json").read_text()
    tokenizer, essays = Tokenizer.from_str(tokenizer_json), generate_essays(5)
    sources = [TextSource(essays, 0.75), TextSource(["the xylophone"], 0.25), TextSource([], 0.5)]
    windows = sample_windows(sources, AutoModel.from_pretrained(roberta_directory), tokenizer_json, 32, 400)

    rows = [ids[mask].tolist() for ids, mask in zip(windows.ids, windows.mask, strict=True)]
    assert len(rows) == 400
    assert {(row[0], row[-1]) for row in rows} == {(0, 2)}
    crops = [tokenizer.decode(row) for row in rows]
    assert 80 <= crops.count("the xylophone") <= 100
    # The other windows have substituted tokens.
    assert 150 <= sum(any(crop in essay for essay in essays) for crop in crops) <= 270
