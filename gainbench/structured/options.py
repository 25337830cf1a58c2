"""Tasks with options: policies that, once chosen, run until they stop. The budget counts primitive steps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from gainbench.arrays import Ints
from gainbench.engine.learner import Agent, Learner
from gainbench.engine.scoring import GainScorer, Scorer, greedy_policy
from gainbench.engine.task import Task
from gainbench.engine.view import Bounds, TaskView
from gainbench.errors import InputError
from gainbench.jit.state import State
from gainbench.model import Model, Outcome, build_model

STOPPED = -1


class Option(NamedTuple):
    """States and actions are indices."""

    policy: Mapping[int, int]  # the action in each state where the option can start
    continues: frozenset[int] = frozenset()  # on arriving in any other state it stops


class Options(State):
    """State s offers the options 0 .. legal[s] - 1: first its primitive actions, then the longer ones."""

    legal: Ints
    action: Ints  # [state, option]: the primitive action that it takes there
    identity: Ints  # [state, option]: 0 for a primitive action, else 1 + its place in the task's list
    resumed: Ints  # [state, identity]: its number in that state, or STOPPED

    def __init__(self, actions: Ints, longer: Sequence[Option] = ()) -> None:
        """`actions` is the number of primitive actions, by state."""
        self.legal = np.array(actions, dtype=np.int32)
        width = int(self.legal.max()) + len(longer)
        self.action = np.tile(np.arange(width, dtype=np.uint32), (len(actions), 1))
        self.identity = np.zeros_like(self.action)
        self.resumed = np.full((len(actions), 1 + len(longer)), STOPPED, dtype=np.int32)
        for identity, (policy, continues) in enumerate(longer, 1):
            if missing := set(continues) - set(policy):
                raise InputError(f"option {identity - 1} continues in state {min(missing)}, but has no action there.")
            for state, action in policy.items():
                if not (0 <= state < len(actions) and 0 <= action < actions[state]):
                    raise InputError(f"option {identity - 1}: the task has no state {state} with action {action}.")
                option = self.legal[state]
                self.action[state, option], self.identity[state, option] = action, identity
                self.resumed[state, identity] = option if state in continues else STOPPED
                self.legal[state] += 1

    def onward(self, state: int, option: int, next_state: int) -> int:
        """The same option's number in the next state, or STOPPED if it stops there."""
        return int(self.resumed[next_state, self.identity[state, option]])


@lru_cache(maxsize=1)
def _primitive(legal: bytes) -> Options:
    """Runs share these tables, which would otherwise crowd the processor's caches."""
    return Options(np.frombuffer(legal, np.int32))


class OptionLearner(Learner):
    """Its tables and preferences have a column per option, while `act` returns primitive actions.

    On a task without options, each action is an option that stops after one transition.
    """

    options: Options

    def start(self, task: TaskView) -> None:
        self.options = (
            task.structure if isinstance(task.structure, Options) else _primitive(task.legal.astype(np.int32).tobytes())
        )
        super().start(task._replace(legal=self.options.legal, actions=int(self.options.legal.max())))


@dataclass(frozen=True, eq=False)
class OptionTask(Task):
    """A finite MDP whose `structure` is its `Options`. Other methods run it with the primitive actions."""

    @property
    def offers(self) -> set[str]:
        return super().offers | {"options"}

    @cached_property
    def scorer(self) -> Scorer:
        return OptionScorer(self.model, self.bounds, self.structure)


class OptionScorer(GainScorer):
    """The anchors are those of the primitive model, so scores compare with those of any other learner."""

    def __init__(self, model: Model, bounds: Bounds, options: Options) -> None:
        super().__init__(model, bounds)
        self.over_options = GainScorer(unrolled_model(model, options), bounds)

    def assess(self, agent: Agent, final: bool) -> dict[str, float]:
        if not isinstance(agent, OptionLearner):
            return super().assess(agent, final)
        unrolled = self.over_options.model
        preferences = np.pad(agent.preferences(), ((0, unrolled.n_states - self.model.n_states), (0, 0)))
        return {"greedy_gain": self.over_options.gain(greedy_policy(unrolled, preferences))}


def unrolled_model(model: Model, options: Options) -> Model:
    """An MDP on (state, running option), so that a policy over options has an exact gain per primitive step.

    The states with no option running come first, in the model's order. The others have one action.
    """
    rewards = model.by_transition(model.reward)

    def choices(node: tuple[int, int]) -> Sequence[int]:
        state, running = node
        return range(options.legal[state]) if running == STOPPED else [running]

    def outcomes(node: tuple[int, int], option: int) -> Iterator[Outcome]:
        state = node[0]
        pair = model.first_pair[state] + options.action[state, option]
        for k in range(*model.first_transition[pair : pair + 2]):
            arrived = int(model.successor[k])
            yield Outcome((arrived, options.onward(state, option, arrived)), model.probability[k], rewards[k])

    free = [(state, STOPPED) for state in range(model.n_states)]
    busy = [(state, option) for state, row in enumerate(options.resumed.tolist()) for option in row if option >= 0]
    return build_model(free + busy, choices, outcomes, start=dict(zip(free, model.start.tolist(), strict=True)))
