"""Traits, rubric, essays, recipes, limits and errors. This layer imports no other layer of `traitmark`."""
