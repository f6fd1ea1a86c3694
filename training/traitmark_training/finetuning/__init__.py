"""Fine-tuning an encoder on labeled essays."""
