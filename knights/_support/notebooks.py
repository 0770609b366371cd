"""Whether output is going to a notebook, which is saved, and opened again with no kernel."""

import os
import sys

FOR_A_PAGE = "KNIGHTS_FOR_A_PAGE"  # set in the kernels whose output becomes the site


def in_notebook() -> bool:
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    return hasattr(shell, "kernel") and FOR_A_PAGE not in os.environ
