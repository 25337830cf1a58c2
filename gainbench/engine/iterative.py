"""Methods without a trajectory: planners read the model, and samplers draw from any pair they choose."""

from collections.abc import Sequence
from typing import Any, ClassVar

from gainbench.engine.group import Group, Run
from gainbench.engine.learner import Agent, Transition
from gainbench.engine.random import word
from gainbench.engine.scout import Scout, scouting_steps
from gainbench.engine.task import Task
from gainbench.engine.world import World
from gainbench.jit import compiled
from gainbench.jit.packed import Packed
from gainbench.model import Model


class Iterative(Agent):
    # An iteration that is a few calls of library code gains nothing from being compiled.
    compile_iterate: ClassVar[bool] = True

    spent: int = 0
    # Setting either ends the run. One that ends without `converged` did not converge.
    converged: bool = False  # the method's stopping test was met
    halted: bool = False  # it cannot go on, as at a singular system

    def iterate(self) -> None:
        raise NotImplementedError

    def charge(self) -> None:
        """Count an iteration against the budget."""


class Planner(Iterative):
    """`access: model`. The budget counts iterations; `backups` counts the pairs that they backed up."""

    backups: int = 0

    def read(self, model: Model) -> None:
        """Take what is needed of the model. Plain Python, called after `start`."""

    def charge(self) -> None:
        self.spent += 1


class Sampler(Iterative):
    """`access: generative`. The budget counts calls of `sample`, so an iteration should make few."""

    world: World

    def sample(self, state: int, action: int) -> Transition:
        world = self.world
        world.move(state, action, word(world.key, self.spent))
        self.spent += 1
        return Transition(state, action, world.reward, world.duration, world.next_state)


@compiled
def iterate(agents: Sequence[Iterative], count: int, until: int) -> None:
    for k in range(count):
        while agents[k].spent < until and not agents[k].converged and not agents[k].halted:
            agents[k].iterate()
            agents[k].charge()


class Iterations(Group):
    def __init__(self, method: type[Agent], task: Task, runs: Sequence[Run], budget: int, plain: bool) -> None:
        super().__init__(method, task, runs, budget, plain)
        for agent, world in zip(self.agents, self.worlds, strict=True):
            if isinstance(agent, Planner):
                agent.read(task.model)
            else:
                agent.world = world
        self.plain = plain or not self.agents[0].compile_iterate
        self._agents: Any = self.agents if self.plain else Packed(self.agents)

    def make(self, method: type[Any], run: Run, world: World) -> Any:
        if not run.scouted:
            return super().make(method, run, world)
        # A planner's walk costs at most one sweep, at a backup a step. A sampler's comes out of its budget.
        planner = issubclass(method, Planner)
        steps = min(1000, self.task.model.n_pairs) if planner else scouting_steps(self.budget)
        choice = _walk(super().make(Scout, run._replace(fields={}), world), world, steps)
        fields = {name: choice[kind] for name, kind in run.scouted.items()} | {"backups" if planner else "spent": steps}
        return super().make(method, run._replace(fields={**run.fields, **fields}), world)

    def advance(self, until: int) -> None:
        loop = iterate.py_func if self.plain else iterate  # type: ignore[attr-defined]
        loop(self._agents, len(self.agents), until)
        self.spent = until

    def totals(self) -> list[dict[str, float]]:
        if not self.plain:
            self._agents.read_back()
        names = ("spent", "converged", "backups")
        return [{name: getattr(agent, name) for name in names if hasattr(agent, name)} for agent in self.agents]


def _walk(scout: Scout, world: World, steps: int) -> dict[str, int]:
    """The state and action that a uniform walk meets most."""
    state = world.state
    for t in range(steps):
        action = scout.act(state, scout.random_word())
        world.move(state, action, word(world.key, t))
        scout.update(Transition(state, action, world.reward, world.duration, world.next_state))
        state = world.next_state
    return scout.choice()
