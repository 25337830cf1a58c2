format: 1
id: relaxed-smart
name: Relaxed-SMART
summary: >-
  SMART with a gain estimate that relaxes towards the ratio of totals, and a slight discount that keeps the
  table bounded.
references: [gosavi2004, gosavi2015]
fidelity: adapted
fidelity_note: >-
  The update is that of the C programs of Gosavi's book. Their schedules, fixed for 10,000 steps on two states,
  are replaced by tunable ones. As in our SMART, a step is greedy whenever its action is a maximiser.
tracks: [control, semi-markov]
taxonomy:
  scheme: value-iteration
  representation: tabular
  gain_estimate: mean reward, greedy steps
  policy: off-policy
  time_scales: 2
  pinning: none
builds_on: [smart]
assumes: ergodic
assumptions: The gain step vanishes against the value step, and the gain estimate starts near the optimum.
guarantee: Local convergence on two time scales, for the paper's form without the discount.
needs: [finite]
update:
  - '\text{if } A \text{ is the } m \text{-th greedy action: } g \leftarrow g + \beta_m \left( \sum R / \sum \tau - g \right)'
  - Q(S, A) \leftarrow Q(S, A) + \alpha_t \left( R - g \tau + \gamma \max_a Q(S', a) - Q(S, A) \right)
  - \beta_m = \beta / (1 + m / m_0)
  - \theta_t = \theta_0 / \left( 1 + t^2 / (t_\theta^2 + t) \right) \text{ for } \theta = \alpha, \epsilon
implementation:
  rule: algorithms/q_learning/relaxed_smart.py:RelaxedSmart
  parts:
    - algorithms/parts/step_size/search_then_converge.py:SearchThenConverge
    - algorithms/parts/exploration/decaying.py:DecayingEpsilon
hyperparameters:
  alpha: {default: 0.1, valid: [0, .inf], search: [0.002, 1], meaning: value step}
  beta: {default: 0.01, valid: [0, .inf], search: [0.0001, 0.3], meaning: gain step}
  epsilon: {default: 0.1, valid: [0, 1], search: [0.02, 1], meaning: first exploration}
  gamma: {default: 0.99, valid: [0, 1], meaning: discount per decision}
  search_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.05, 3], units: budget, symbol: t_\alpha, meaning: steps until the value step has halved}
  exploration_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.01, 1], units: budget, symbol: t_\epsilon, meaning: steps until exploration has halved}
  gain_steps: {default: .inf, valid: [1.0e-12, .inf], search: [0.01, 3], units: budget, symbol: m_0, meaning: greedy steps until the gain step has halved}
  initial_value: {default: 0, units: reward, meaning: every entry's start}
  initial_gain: {default: 0, units: reward, meaning: the gain estimate's start}
worked_step:
  params: {alpha: 0.1, beta: 0.5, gamma: 0.9, gain_steps: 1}
  before: {q: [[1, 0], [2, 5]], gain: 0.5, total_reward: 1.5, total_time: 3}
  steps:
    - {state: 0, action: 0, reward: 3, next_state: 1, duration: 2}
  after: {q: [[1.53, 0], [2, 5]], gain: 0.6}
  working: >-
    beta_1 = 0.5 / 2; g = 0.5 + 0.25 * (4.5 / 5 - 0.5) = 0.6; Q = 1 + 0.1 * (3 - 0.6 * 2 + 0.9 * 5 - 1).
