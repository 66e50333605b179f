"""Tabletop Tutor: learn a board game on a rules engine that explains itself."""
