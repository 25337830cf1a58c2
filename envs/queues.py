"""Networks of queues in discrete time. Chances are in hundredths, so that their products are exact."""

from collections.abc import Iterator, Sequence
from itertools import product

from gainbench.errors import InputError
from gainbench.model import Model

from .lattice import Moves, Point, lattice_model
from .options import require_whole

ARRIVAL = 8
SERVICE = (12, 12, 28, 28)
SERVED = {"serve 1+2": (0, 1), "serve 1+3": (0, 2), "serve 4+2": (3, 1), "serve 4+3": (3, 2)}


def _event(chance: int) -> list[tuple[int, int]]:
    """Whether it happens, with each case's chance."""
    return [(0, 100 - chance), (1, chance)] if chance else [(0, 100)]


def four_queues(buffers: Sequence[int] = (3, 2, 2, 3)) -> Model:
    """The Rybko-Stolyar network: jobs pass through queues 1 and 2, or through 3 and 4."""
    if not isinstance(buffers, Sequence) or len(buffers) != 4:
        raise InputError(f"buffers must be a list of four sizes, such as [3, 2, 2, 3]; got {buffers!r}.")
    for buffer in buffers:
        require_whole("Each of buffers", buffer, 1)

    def outcomes(x: Point, served: tuple[int, int]) -> Iterator[tuple[Point, int]]:
        services = [_event(SERVICE[i] if i in served and x[i] > 0 else 0) for i in range(4)]
        for (d1, p1), (d2, p2), (d3, p3), (d4, p4) in product(*services):
            for (a1, q1), (a3, q3) in product(_event(ARRIVAL), repeat=2):
                after = (x[0] + a1 - d1, x[1] + d1 - d2, x[2] + a3 - d3, x[3] + d3 - d4)
                yield tuple(map(min, after, buffers, strict=True)), p1 * p2 * p3 * p4 * q1 * q3

    return lattice_model(
        buffers,
        lambda x: {action: outcomes(x, served) for action, served in SERVED.items()},
        lambda x, action: -x.sum(axis=0),
    )


def tandem_queue(buffer: int = 9) -> Model:
    """Two queues in series share one server. At most one thing happens in a step."""
    require_whole("buffer", buffer, 1)

    def moves(x: Point) -> Moves:
        first, second = x
        arrival = ((min(first + 1, buffer), second), 20)
        options = {}
        if first > 0 and second < buffer:
            options["first"] = [arrival, ((first - 1, second + 1), 50), (x, 30)]
        if second > 0:
            options["second"] = [arrival, ((first, second - 1), 35), (x, 45)]
        else:
            options["idle"] = [arrival, (x, 80)]
        return options

    return lattice_model((buffer, buffer), moves, lambda x, action: -x[0] - 2 * x[1] - 300 * (x[0] == buffer))


def traffic(buffer: int = 7) -> Model:
    """One junction. The state is the two queues and the approach that has green."""
    require_whole("buffer", buffer, 1)

    def outcomes(x: Point, switch: bool) -> Iterator[tuple[Point, int]]:
        green = x[2]
        departure = _event(0 if switch or x[green] == 0 else 90)
        for (gone, p), (a0, q0), (a1, q1) in product(departure, _event(30), _event(20)):
            after = (x[0] + a0 - gone * (green == 0), x[1] + a1 - gone * (green == 1))
            yield (min(after[0], buffer), min(after[1], buffer), green ^ switch), p * q0 * q1

    return lattice_model(
        (buffer, buffer, 1),
        lambda x: {"keep": outcomes(x, False), "switch": outcomes(x, True)},
        lambda x, action: -x[0] - x[1],
    )
