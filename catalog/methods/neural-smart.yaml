format: 1
id: neural-smart
name: SMART with a neural network
summary: >-
  SMART's update and schedules, with the action values held in a small network that is trained by
  back-propagation.
references: [das1999, mahadevan1997]
fidelity: adapted
fidelity_note: >-
  The paper's networks were not checked. Ours reads the task's features, shares one hidden layer between the
  actions, and has a sigmoid that needs no exponential. The step of the hidden weights U is divided by the square
  of the reward range, so that the unit of reward does not matter.
tracks: [approximation]
taxonomy:
  scheme: value-iteration
  representation: neural
  gain_estimate: mean reward, greedy steps
  policy: off-policy
  time_scales: 2
  pinning: none
builds_on: [smart, semi-gradient-q]
cost: medium
guarantee: None.
notes: >-
  As in SMART with linear values, no start is optimistic, and on Pendulum the learner never sees a reward. On
  PuckWorld it stays near the uniform policy within the budget.
needs: []
update:
  - q(s, a) = \sum_j V_{ja} \, \sigma\left( U_j \cdot \phi(s) \right), \quad \sigma(z) = z / (1 + |z|)
  - \delta = R - g \tau + \max_a q(S', a) - q(S, A)
  - w \leftarrow w + \alpha_t \delta \, \nabla_w q(S, A), \quad w = (U, V)
  - '\text{if } A \text{ is greedy: } g = \sum R / \sum \tau'
  - \theta_t = \theta_0 / \left( 1 + t^2 / (t_\theta^2 + t) \right) \text{ for } \theta = \alpha, \epsilon
implementation:
  rule: algorithms/q_learning/q_learning.py:QLearning
  parts:
    - algorithms/approximate/neural.py:Neural
    - algorithms/parts/gain/greedy_mean.py:GreedyMean
    - algorithms/parts/step_size/search_then_converge.py:SearchThenConverge
    - algorithms/parts/exploration/decaying.py:DecayingEpsilon
hyperparameters:
  alpha: {default: 0.05, valid: [0, .inf], search: [0.01, 1], meaning: value step}
  epsilon: {default: 0.1, valid: [0, 1], search: [0.01, 1], meaning: first exploration}
  search_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.05, 3], units: budget, symbol: t_\alpha, meaning: steps until the value step has halved}
  exploration_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.01, 1], units: budget, symbol: t_\epsilon, meaning: steps until exploration has halved}
  hidden_units: {default: 8, valid: [1, 1024], integer: true, meaning: the width of the hidden layer}
  initial_gain: {default: 0, units: reward, meaning: the gain estimate's start}
worked_step:
  params: {alpha: 0.1, hidden_units: 1}
  before: {network.inner: [[1], [3]], network.outer: [[2, 4]], network.hidden.value: [[0.5]], q: [[1, 2]], gain: 0.5}
  steps:
    - {state: 0, action: 0, reward: 1, next_state: 1}
  after: {network.inner: [[1.125], [3]], network.outer: [[2.125, 4]], gain: 0.5}
  working: >-
    h(0) = 1/2 and h(1) = 3/4, so q(0) = (1, 2) and q(1) = (1.5, 3). delta = 1 - 0.5 + 3 - 1 = 2.5, and alpha
    * delta = 0.25. V gains 0.25 * 1/2; U gains 0.25 * 2 * (1 - 1/2)^2. The action was not greedy, so g stays.
