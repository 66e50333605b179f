"""Orchard, the smallest game with a secret. It has rules and nothing else."""
