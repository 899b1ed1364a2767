"""The rules, compiled. src/platform/python/bindings.cpp defines them."""

version: str


class Game:
    def copy(self) -> Game: ...
    def reset(self, seed: int, /) -> None: ...
    def redraw(self, seed: int, /) -> None: ...

    def act(self, action: int, /) -> str:
        """Gives the code of a refusal, or an empty string."""

    def observe(self) -> tuple[bytearray, bytearray, bytearray, int, str]:
        """Gives the grids, the tables, the mask, the score and the state."""

    def text(self) -> str: ...
    def action_names(self) -> list[str]: ...
    def grid_shape(self) -> tuple[int, int]: ...

    def tables(self) -> list[tuple[str, int, list[str]]]:
        """Gives each one's name, rows (0 for a lone row) and columns."""

    def ids(self) -> dict[str, list[str]]: ...
    def catalogue(self) -> str: ...


def open_game(
    hero_class: str | None,
    kit: str | None,
    vow: int,
    rules: str | None,
    depth: int | None,
    mods: list[str],
    scenario: str | None,
    errands: bool,
) -> Game: ...
