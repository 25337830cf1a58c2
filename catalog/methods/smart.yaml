format: 1
id: smart
name: SMART
summary: >-
  Q-learning for semi-Markov problems. The gain is total reward over total time on greedy steps, and both
  step size and exploration decay.
references: [das1999, mahadevan1997, darken1992]
fidelity_note: >-
  Rule and schedule are recalled, and the paper's constants were not checked. Exploration draws from all legal
  actions, so that epsilon means what it does elsewhere. A step is greedy whenever its action is a maximiser,
  however that was drawn.
tracks: [control, semi-markov]
fidelity: reconstructed
taxonomy:
  scheme: value-iteration
  representation: tabular
  gain_estimate: mean reward, greedy steps
  policy: off-policy
  time_scales: 2
  pinning: none
builds_on: [singh-4]
assumes: unichain
guarantee: 'None: no convergence proof is known.'
notes: The totals never forget early policies, and the gain estimate is biased while exploration lasts.
needs: [finite]
update:
  - \delta = R - g \tau + \max_a Q(S', a) - Q(S, A)
  - Q(S, A) \leftarrow Q(S, A) + \alpha_t \delta
  - '\text{if } A \text{ is greedy: } g = \sum R / \sum \tau'
  - \theta_t = \theta_0 / \left( 1 + t^2 / (t_\theta^2 + t) \right) \text{ for } \theta = \alpha, \epsilon
implementation:
  rule: algorithms/q_learning/q_learning.py:QLearning
  parts:
    - algorithms/parts/gain/greedy_mean.py:GreedyMean
    - algorithms/parts/step_size/search_then_converge.py:SearchThenConverge
    - algorithms/parts/exploration/decaying.py:DecayingEpsilon
hyperparameters:
  alpha: {default: 0.1, valid: [0, .inf], search: [0.002, 1], meaning: value step}
  epsilon: {default: 0.1, valid: [0, 1], search: [0.02, 1], meaning: first exploration}
  search_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.05, 3], units: budget, symbol: t_\alpha, meaning: steps until the value step has halved}
  exploration_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.01, 1], units: budget, symbol: t_\epsilon, meaning: steps until exploration has halved}
  initial_value: {default: 0, units: reward, meaning: every entry's start}
  initial_gain: {default: 0, units: reward, meaning: the gain estimate's start}
worked_step:
  params: {alpha: 0.3, search_steps: 2}
  before: {q: [[1, 0], [2, 5]], gain: 0.5, t: 4, total_reward: 1.5, total_time: 3}
  steps:
    - {state: 0, action: 0, reward: 3, next_state: 1, duration: 2}
  after: {q: [[1.6, 0], [2, 5]], gain: 0.9}
  working: >-
    alpha_t = 0.3 / (1 + 16 / (4 + 4)) = 0.1; delta = 3 - 0.5 * 2 + 5 - 1 = 6; Q = 1.6; g = (1.5 + 3) / (3 +
    2).
