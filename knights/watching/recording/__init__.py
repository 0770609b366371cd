"""From a Python program, or from another language's output, to a record of its search."""
