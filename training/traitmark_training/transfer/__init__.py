"""Token-level distillation of a large encoder into a narrow one. The scorer and the error detector share it."""
