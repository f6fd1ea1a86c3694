"""Fine-tuning, compression, distillation, evaluation and the trainer service."""
