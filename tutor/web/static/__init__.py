"""The static site: the same pages and the same Python, in a Pyodide worker."""
