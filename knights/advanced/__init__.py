"""Part II's algorithms. `solver` chooses among them, and `docs/solvers.md` says how."""
