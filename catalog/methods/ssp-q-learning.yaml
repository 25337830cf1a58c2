format: 1
id: ssp-q-learning
name: SSP Q-learning
summary: >-
  Treats each return to a reference state as the end of an episode, and adjusts the gain until that state's
  value is zero.
references: [bertsekas1996, abounadi2001]
fidelity_note: The gain increment is equation 17 of the survey; the rest is recalled.
fidelity: reconstructed
tracks: [control]
taxonomy:
  scheme: value-iteration
  representation: tabular
  gain_estimate: integrated reference value
  policy: off-policy
  time_scales: 2
  pinning: next state
builds_on: [ssp-vi]
assumes: unichain
assumptions: >-
  The reference state is recurrent under every policy, and the gain step vanishes against the value step.
guarantee: >-
  The gain estimate converges to the optimal gain almost surely. Constant steps, as used here, lie outside the
  theorem.
notes: Long return times to the reference state need a small gain step, or the estimate oscillates.
update:
  - \delta = R - g + [S' \neq s_0] \max_a Q(S', a) - Q(S, A)
  - Q(S, A) \leftarrow Q(S, A) + \alpha \delta
  - g \leftarrow \mathrm{clip}\left( g + \beta \max_a Q(s_0, a), -K, K \right), \quad K = \text{the largest absolute reward}
implementation:
  rule: algorithms/q_learning/ssp.py:SspQLearning
hyperparameters:
  alpha: {default: 0.1, valid: [0, .inf], search: [0.002, 1], meaning: value step}
  beta: {default: 0.001, valid: [0, .inf], search: [3.0e-06, 0.03], meaning: gain step}
  epsilon: {default: 0.1, valid: [0, 1], search: [0.005, 0.6], meaning: exploration}
  reference_state: {default: null, units: state, symbol: s_0, meaning: reference state}
  initial_value: {default: 0, units: reward, meaning: every entry's start}
  initial_gain: {default: 0, units: reward, meaning: the gain estimate's start}
worked_step:
  params: {alpha: 0.1, beta: 0.01, reference_state: '1'}
  before: {q: [[1, 0], [2, 5]], gain: 0.5}
  steps:
    - {state: 0, action: 0, reward: 3, next_state: 1}
  after: {q: [[1.15, 0], [2, 5]], gain: 0.55}
  working: The next state is the reference, so delta = 3 - 0.5 + 0 - 1 = 1.5; Q = 1.15; g = 0.5 + 0.01 * 5.
