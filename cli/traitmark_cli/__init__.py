"""The `traitmark` command. Imports of heavy modules are lazy, so that `--help` is fast."""
