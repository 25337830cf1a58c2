format: 1
id: ndp-q-learning-fa
name: Parametric SSP Q-learning
summary: >-
  Bertsekas and Tsitsiklis's parametric form: a return to the reference state ends an episode, and the gain
  estimate integrates that state's value.
references: [bertsekas1996, dewanto2020]
fidelity: reconstructed
fidelity_note: >-
  Equation 18 of the survey was not available, so this is SSP Q-learning with features and may differ from it.
  A state counts as the reference if it has the same features.
tracks: [approximation]
taxonomy:
  scheme: value-iteration
  representation: linear
  gain_estimate: integrated reference value
  policy: off-policy
  time_scales: 2
  pinning: next state
builds_on: [ssp-q-learning]
equivalent_to:
  ssp-q-learning: with one-hot features
guarantee: None. The survey notes that the gain estimate may diverge even while the values stay bounded.
notes: >-
  With features the reference is seldom met exactly, so little holds its value at 0 but the gain estimate
  itself. That estimate then swings widely, and on PuckWorld often ends at its bound.
needs: [unit-time]
update:
  - q(s, a) = w \cdot x(s, a)
  - \delta = R - g + [x(S') \neq x(s_0)] \max_a q(S', a) - q(S, A)
  - w \leftarrow w + \alpha \delta \, x(S, A)
  - g \leftarrow \mathrm{clip}\left( g + \beta \max_a q(s_0, a), -K, K \right), \quad K = \text{the largest absolute reward}
implementation:
  rule: algorithms/q_learning/ssp.py:SspQLearning
  parts:
    - algorithms/approximate/reference.py:LinearWithReference
hyperparameters:
  alpha: {default: 0.1, valid: [0, .inf], search: [0.02, 1], meaning: value step}
  beta: {default: 0.001, valid: [0, .inf], search: [1.0e-07, 0.001], meaning: gain step}
  epsilon: {default: 0.1, valid: [0, 1], search: [0.003, 0.2], meaning: exploration}
  reference_state: {default: null, units: state, symbol: s_0, meaning: reference state}
  initial_value: {default: 0, units: reward, meaning: added to every value}
  initial_gain: {default: 0, search: [0.01, 1], units: reward, meaning: the gain estimate's start; a high one is optimistic}
worked_step:
  env: baxter-features
  params: {alpha: 0.3, beta: 0.01, reference_state: B}
  before: {weights: [[6, 0], [0, 9]], q: [[4, 3]], gain: 0.5}
  steps:
    - {state: 0, action: 0, reward: 1, next_state: 1}
  after: {weights: [[5.3, 0], [-0.35, 9]], gain: 0.56}
  working: >-
    x(A) = (2/3, 1/3) and x(B) = (1/3, 2/3), so q(A) = (4, 3) and q(B) = (2, 6). B is the reference, so delta
    = 1 - 0.5 + 0 - 4 = -3.5; the first column gains 0.3 * -3.5 * x(A) = (-0.7, -0.35); g = 0.5 + 0.01 * 6.
