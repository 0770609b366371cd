"""State that one call leaves behind for the next."""

from collections.abc import Callable

from .._support.messages import Message
from ..watching.state import State, Store

MUTABLE_DEFAULT = Message(
    "mutable-default",
    "A mutable default argument remembers earlier calls: Python makes a default list or set once, "
    "not on each call. Use None as the default, and make a new one inside.",
)
GLOBAL_STATE = Message(
    "global-state",
    "A global variable still holds what an earlier call left in it. It must be made afresh for "
    "each input. If a recursion needs it, let an outer function make it, and an inner one recurse.",
)


class Memory(State):
    """Blames what an earlier call left behind, if forgetting it cures a failure."""

    def blame(self, works_now: Callable[[], bool]) -> Message | None:
        """Return a cause if a failure goes away when the function's memory is wiped."""
        used = [s for s in self.stores.values() if s.has_changed or (s.is_default and s.value)]
        for empty in (False, True) if used else ():
            for store in used:
                store.refill(type(store.held)() if empty else store.held)
            cured = works_now()
            for store in used:
                store.refill(store.held)
            if cured and (not empty or self._is_written(used, works_now)):
                return MUTABLE_DEFAULT if used[0].is_default else GLOBAL_STATE
        return None

    def blame_change(self, answer: Callable[[], object]) -> Message | None:
        """Return a cause if one input gets two answers, but only one when the memory is wiped."""
        self.restore()
        first = answer() if self.stores or self.variables else None
        used = [store for store in self.stores.values() if store.has_changed]
        is_rebound = any(space.get(name) is not value for space, name, value in self.variables)
        second = answer() if used or is_rebound else first
        self.restore()
        if first != second and first == answer():
            return MUTABLE_DEFAULT if used and used[0].is_default else GLOBAL_STATE
        return None

    @staticmethod
    def _is_written(stores: list[Store], run: Callable[[], bool]) -> bool:
        """Emptying a table of moves can cure a failure too, but no call ever writes to that."""
        for store in stores:
            store.refill(type(store.held)())
        run()
        is_written = any(store.value for store in stores)
        for store in stores:
            store.refill(store.held)
        return is_written
