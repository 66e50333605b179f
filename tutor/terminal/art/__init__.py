"""Pictures in half blocks, for a large terminal in colour. Slow to import, so never before the first paint."""
