format: 1
id: semi-gradient-q
name: Semi-gradient Q-learning with SMART's gain
summary: >-
  The survey's parametric update, with the gain estimate of Das et al.: total reward over total time on greedy
  steps.
references: [das1999, dewanto2020]
fidelity: reconstructed
fidelity_note: >-
  Equation 19 of the survey, from its description, with linear values. Das et al. used networks.
tracks: [approximation]
taxonomy:
  scheme: value-iteration
  representation: linear
  gain_estimate: mean reward, greedy steps
  policy: off-policy
  time_scales: 2
  pinning: none
builds_on: [smart]
equivalent_to:
  smart: with one-hot features
guarantee: 'None: with features, off-policy semi-gradient updates can diverge.'
notes: >-
  The first greedy step overwrites the gain estimate, so no start is optimistic. On Pendulum the learner never
  sees a reward, and on mountain car few.
needs: []
update:
  - q(s, a) = w \cdot x(s, a)
  - \delta = R - g \tau + \max_a q(S', a) - q(S, A)
  - w \leftarrow w + \alpha_t \delta \, x(S, A)
  - '\text{if } A \text{ is greedy: } g = \sum R / \sum \tau'
  - \theta_t = \theta_0 / \left( 1 + t^2 / (t_\theta^2 + t) \right) \text{ for } \theta = \alpha, \epsilon
implementation:
  rule: algorithms/q_learning/q_learning.py:QLearning
  parts:
    - algorithms/approximate/linear.py:Linear
    - algorithms/parts/gain/greedy_mean.py:GreedyMean
    - algorithms/parts/step_size/search_then_converge.py:SearchThenConverge
    - algorithms/parts/exploration/decaying.py:DecayingEpsilon
hyperparameters:
  alpha: {default: 0.1, valid: [0, .inf], search: [0.02, 1], meaning: value step}
  epsilon: {default: 0.1, valid: [0, 1], search: [0.01, 1], meaning: first exploration}
  search_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.05, 3], units: budget, symbol: t_\alpha, meaning: steps until the value step has halved}
  exploration_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.01, 1], units: budget, symbol: t_\epsilon, meaning: steps until exploration has halved}
  initial_value: {default: 0, units: reward, meaning: added to every value}
  initial_gain: {default: 0, units: reward, meaning: the gain estimate's start}
worked_step:
  env: baxter-features
  params: {alpha: 0.3}
  before: {weights: [[6, 0], [0, 9]], q: [[4, 3]], gain: 0.5, total_reward: 1.5, total_time: 3}
  steps:
    - {state: 0, action: 0, reward: 1, next_state: 1}
  after: {weights: [[6.5, 0], [0.25, 9]], gain: 0.625}
  working: >-
    x(A) = (2/3, 1/3) and x(B) = (1/3, 2/3), so q(A) = (4, 3) and q(B) = (2, 6). delta = 1 - 0.5 + 6 - 4 =
    2.5; the first column gains 0.3 * 2.5 * x(A) = (0.5, 0.25); the action was greedy, so g = (1.5 + 1) / (3 +
    1).
