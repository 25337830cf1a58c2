format: 1
id: ssp-vi
name: SSP value iteration
summary: >-
  Treats a return to the reference state as the end of a shortest-path problem, and adjusts the gain until that
  state's value is zero.
references: [bertsekas1998]
fidelity: reconstructed
access: model
tracks: [planning]
taxonomy:
  scheme: value-iteration
  representation: tabular
  gain_estimate: integrated reference value
  policy: none
  time_scales: 2
  pinning: next state
builds_on: [relative-vi]
assumes: unichain
assumptions: >-
  The reference state is recurrent under every policy, and the gain step is of the order of one over the longest
  mean return time to it.
guarantee: The gain estimate converges to the optimal gain, on periodic models too.
notes: >-
  Long return times to the reference state need a small gain step, so the span test is met later than by value
  iteration.
update:
  - h(s) \leftarrow \max_a \left[ r(s, a) + \sum_{j \neq s_0} p(j \mid s, a) h(j) \right] - g
  - g \leftarrow g + \beta h(s_0)
  - \text{stop when the span of the Bellman residual and } |h(s_0)| \text{ are both within the tolerance}
cost: medium
implementation:
  rule: algorithms/planning/ssp.py:SspVi
hyperparameters:
  beta: {default: 0.02, valid: [0, .inf], search: [0.001, 1], meaning: gain step}
  reference_state: {default: null, units: state, symbol: s_0, meaning: reference state}
  tolerance: {default: 1.0e-06, valid: [0, .inf], units: reward, meaning: the span at which it stops}
worked_step:
  params: {beta: 0.5, reference_state: '0'}
  before: {v: [0, 5], gain: 2}
  iterations: 1
  after: {v: [0, 4], gain: 3.5}
  working: h = (5, 6) - 2 = (3, 4); g = 2 + 0.5 * 3; h(0) is stored as 0.
