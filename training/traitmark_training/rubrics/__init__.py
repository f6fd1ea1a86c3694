"""Fitting a rubric to the scores that a school gave on its own scale."""
