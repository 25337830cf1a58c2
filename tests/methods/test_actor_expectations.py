"""Each one-step rule's mean update, enumerated on T3 through the real `update`, against exact algebra."""

import numpy as np
import pytest
from actor_fixtures import after, expected_change, make, paths
from fixtures_t3 import LINEAR, ONE_HOT, SCALAR, Oracle, P, R, t3_task

from gainbench.engine.learner import Transition

both = pytest.mark.parametrize("phi", [ONE_HOT, LINEAR], ids=["tabular", "linear"])


def close(found, expected, tolerance=1e-9):
    np.testing.assert_allclose(found, expected, rtol=0, atol=tolerance)


def at_rest(method, phi, **fields):
    """With the critic and gain at their fixed points. Returns the agent, the oracle and E[delta psi]."""
    oracle = Oracle(phi)
    w = oracle.td_fixed_point()
    start = {"actor.table": oracle.theta, "critic.table": w[:, None], "gain": oracle.gain, "eta": 0.0}
    agent = make(method, t3_task(phi), start | {"actor_step": 1.0, "alpha": 0.5} | fields)
    return agent, oracle, oracle.mean_score(R + P @ phi @ w)


def test_oracle_is_the_derivative_of_the_gain_and_of_the_log_distribution():
    oracle = Oracle(LINEAR)
    for i, nudge in enumerate(1e-6 * np.eye(4).reshape(4, 2, 2)):
        up, down = Oracle(LINEAR, oracle.theta + nudge), Oracle(LINEAR, oracle.theta - nudge)
        close((up.gain - down.gain) / 2e-6, oracle.gradient.flat[i], 1e-8)
        close(np.log(up.d / down.d) / 2e-6, oracle.log_d_gradient[:, i], 1e-8)


@pytest.mark.parametrize("method", ["bhatnagar-ac1", "single-timescale-ac", "actor-critic-traces", "degris-ac"])
def test_a_true_critic_gives_the_gradient_and_a_linear_one_its_known_bias(method):
    agent, oracle, _ = at_rest(method, ONE_HOT)
    close(expected_change(agent, oracle, "theta"), oracle.gradient)
    agent, oracle, biased = at_rest(method, LINEAR)
    close(expected_change(agent, oracle, "theta"), biased)


@pytest.mark.parametrize("phi", [ONE_HOT, LINEAR, SCALAR], ids=["tabular", "linear", "scalar"])
@pytest.mark.parametrize("method", ["bhatnagar-ac1", "single-timescale-ac", "degris-ac", "compatible-critic"])
def test_critic_and_gain_follow_their_mean_fields(method, phi):
    oracle = Oracle(phi, np.outer(np.linspace(0.4, -0.3, phi.shape[1]), [0, 1]))
    w = np.linspace(1, -2, phi.shape[1])
    fields = {"actor.table": oracle.theta, "critic.table": w[:, None], "gain": 0.2, "alpha": 0.5}
    delta = oracle.reward - 0.2 + oracle.chain @ phi @ w - phi @ w
    agent = make(method, t3_task(phi), fields | {"eta": 0.0})
    close(expected_change(agent, oracle, "critic.values")[:, 0], 0.5 * phi.T @ (oracle.d * delta))
    agent = make(method, t3_task(phi), fields | {"eta": 0.4})
    close(expected_change(agent, oracle, "gain"), 0.2 * (oracle.gain - 0.2))


@both
@pytest.mark.parametrize("method", ["bhatnagar-ac3", "degris-inac", "implicit-inac", "compatible-critic"])
def test_advantage_weights_rest_at_the_natural_gradient(method, phi):
    explicit = {"advantage_step": 0.5, "damping": 0.0} if method == "implicit-inac" else {}
    agent, oracle, gradient = at_rest(method, phi, **explicit)
    close(expected_change(agent, oracle, "advantage.values"), 0.5 * gradient)
    agent.advantage.table[:] = natural = oracle.natural(gradient)
    close(expected_change(agent, oracle, "advantage.values"), 0)
    close(expected_change(agent, oracle, "theta"), gradient if method == "compatible-critic" else natural)


def test_the_implicit_rule_keeps_a_tables_fixed_point_and_never_overshoots():
    agent, oracle, gradient = at_rest("implicit-inac", ONE_HOT, advantage_step=1000.0)
    for _, step in oracle.transitions():
        fitted = (after(agent, step).advantage.values * oracle.psi[step.state, step.action]).sum()
        assert 0.99 < fitted / (step.reward - oracle.gain + oracle.v[step.next_state] - oracle.v[step.state]) < 1
    agent.advantage.table[:] = oracle.natural(gradient)
    close(expected_change(agent, oracle, "advantage.values"), 0)


@both
@pytest.mark.parametrize(("method", "share"), [("bhatnagar-ac2", 1.0), ("bhatnagar-ac4", 0.5)])
def test_the_inverse_fisher_matrix_gives_the_natural_gradient(method, share, phi):
    agent, oracle, gradient = at_rest(method, phi, fisher_steps=1e14)
    inverse = np.linalg.pinv(oracle.fisher, rcond=1e-10)
    agent.blocks[:] = np.einsum("sasb->sab", inverse.reshape(3, 2, 3, 2)).reshape(6, 2) if phi is ONE_HOT else inverse
    close(expected_change(agent, oracle, "theta"), share * oracle.natural(gradient))


def test_kondas_actor_follows_the_gradient_where_its_critic_rests():
    oracle = Oracle()
    fields = {"actor.table": oracle.theta, "advantage.table": oracle.q, "critic.table": oracle.v[:, None]}
    agent = make("konda-actor-critic", t3_task(), fields | {"gain": oracle.gain, "actor_step": 1.0, "alpha": 0.5})
    ends = [(chance, after(agent, *path)) for chance, path in paths(oracle, 2)]
    close(sum(chance * end.theta for chance, end in ends) - oracle.theta, oracle.gradient)
    close(sum(chance * end.advantage.values for chance, end in ends), oracle.q)
    close(sum(chance * end.critic.values[:, 0] for chance, end in ends), oracle.v)


def test_multilevel_updates_average_to_the_mean_of_the_longest_rollout():
    oracle = Oracle()
    fields = {"actor.table": oracle.theta, "alpha": 1.0, "eta": 1.0, "actor_step": 1e8, "squares": 1e16, "levels": 3}
    agent = make("mlmc-actor-critic", t3_task(), fields)
    steps = [step for _, step in oracle.transitions()][1::2][:8]
    lengths = [agent.draw_length(bits) for bits in range(16, 32)]  # every pattern of the bits that count
    ends = []
    for agent.length in lengths:
        ends.append(after(agent, *steps[: agent.length]))
    assert sorted(set(lengths)) == [1, 2, 4, 8]
    close(np.mean([end.gain for end in ends]), np.mean([step.reward for step in steps]))
    samples = [step.reward * oracle.psi[step.state, step.action] for step in steps]
    close(np.mean([end.theta for end in ends], axis=0) - oracle.theta, np.mean(samples, axis=0))


@both
def test_the_control_variate_descends_variance_plus_squared_bias(phi):
    oracle, decay, weight = Oracle(phi), 0.6, 0.3

    def moments(w):
        value = R[:, :, None] + decay * phi @ w
        second = np.einsum("sa,sat,safb->", oracle.mu, P * value**2, oracle.psi**2)
        return oracle.mean_score((P * value).sum(axis=2)), second

    def objective(w):
        mean, second = moments(w)
        return (weight * (second - (mean**2).sum()) + ((mean - oracle.discounted_gradient(decay)) ** 2).sum()) / 2

    w = np.linspace(1, -2, phi.shape[1])
    mean = moments(w)[0]
    fields = {"actor.table": oracle.theta, "critic.table": w[:, None], "alpha": 1.0, "trace_decay": decay}
    fields |= {"variance_weight": weight, "mean_pull.table": (weight - 1) * mean + oracle.discounted_gradient(decay)}
    agent = make("gpomdp-value-control-variate", t3_task(phi), fields)
    slope = [(objective(w + nudge) - objective(w - nudge)) / 2 for nudge in np.eye(len(w))]  # It is quadratic.
    close(-expected_change(agent, oracle, "critic.values")[:, 0], slope)
    close(expected_change(agent, oracle, "estimate.values"), mean)


def test_stationary_scores_solve_the_exact_moments():
    oracle = Oracle()
    agent = make("lsd-policy-gradient", t3_task(), {"actor.table": oracle.theta, "gain": oracle.gain})
    changes = {name: expected_change(agent, oracle, name) for name in ("moves", "inflow", "arrivals", "samples")}
    gradient, surplus = expected_change(agent, oracle, "estimate.values"), expected_change(agent, oracle, "surplus")
    vars(agent).update({name: 1e9 * change for name, change in changes.items()})
    for state in range(3):
        agent.add_stationary_score(score := np.zeros((3, 2)), np.eye(3)[state])
        close(score.ravel(), oracle.log_d_gradient[state])
    agent.add_stationary_score(gradient, surplus)
    close(gradient, oracle.gradient)


def test_parameter_exploration_follows_the_gaussians_natural_gradient():
    """For the reward -theta^2, the natural gradient is -2 m sigma^2 in m and -sigma^3 in sigma."""
    m, sigma = 0.7, 1.3
    fields = {"actor.table": np.full((3, 2), m), "spread.table": np.full((3, 2), sigma), "actor_step": 1.0}
    agent, moved = make("npgpe", t3_task(), fields), np.zeros(2)
    nodes, weights = np.polynomial.hermite_e.hermegauss(4)
    for agent.noise[0, 0], weight in zip(nodes, weights / weights.sum(), strict=True):
        end = after(agent, Transition(0, 0, -((m + sigma * agent.noise[0, 0]) ** 2), 1.0, 1))
        moved += weight * np.array([end.theta[0, 0] - m, end.spread.values[0, 0] - sigma])
    close(moved, [-2 * m * sigma**2, -(sigma**3)])


def test_parameter_exploration_leaves_alone_the_weights_of_a_feature_that_is_zero():
    agent = make("npgpe", t3_task(LINEAR), {})  # State 0 lacks feature 1, so its sparse row is padded.
    end = after(agent, Transition(0, agent.act(0, 0), 1.0, 1.0, 1))
    assert end.theta[0].all() and not end.theta[1].any() and (end.spread.values[1] == 1).all()


@both
def test_random_search_with_exact_returns_follows_the_gradient(phi):
    oracle, total = Oracle(phi), 0
    fields = {"actor.table": oracle.theta, "radius": 1e-4, "phase_steps": 1, "actor_step": 1.0}
    for direction in np.eye(oracle.theta.size).reshape(-1, *oracle.theta.shape):  # Their outer products sum to I.
        agent = make("zeroth-order-search", t3_task(phi), fields | {"direction.table": direction})
        for _ in range(2):
            logits = np.array([[agent.logit(s, a) for a in range(2)] for s in range(3)])
            agent.update(Transition(0, 0, Oracle(ONE_HOT, logits).gain, 1.0, 0))
        total += agent.theta - oracle.theta
    close(total, oracle.gradient, 1e-7)
