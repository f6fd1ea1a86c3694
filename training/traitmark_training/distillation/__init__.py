"""Knowledge distillation from an ensemble of teachers into a small student model."""
