"""The command-line argument that names a table of real essays, and loading that table."""

import argparse
from pathlib import Path

from traitmark.documents.essay_tables import extract_row_text, parse_labeled_essays
from traitmark.tabular.parser import read_table


def create_parser(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="a table of real essays")
    return parser


def read_texts(path):
    table = read_table(path)
    return [extract_row_text(table, row) for row in table.rows.values()]


def read_labeled_essays(path):
    return parse_labeled_essays(read_table(path))
