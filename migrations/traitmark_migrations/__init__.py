"""Alembic migrations. `traitmark migrate` runs them."""
