"""A browser tab, where Pyodide runs the program. The page's own scripts are with its builder."""
