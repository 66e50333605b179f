"""Looking rules up, and reading one."""
