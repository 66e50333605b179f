"""Steps, decisions, records and chance. It knows no game and holds no sentences."""
