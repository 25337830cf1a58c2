format: 1
id: kernel-adp
name: Kernel-based approximate dynamic programming
summary: >-
  Collects transitions under the uniform policy, replaces expectations by local averages over them, and solves
  the resulting finite model.
references: [ormoneit2002, ormoneit2001]
fidelity: adapted
fidelity_note: >-
  The formulas were not checked against the papers. The kernel is the inner product of the task's features,
  which must not be negative: nearly triangular for tiles, nearly Gaussian for a radial basis, and a grid for
  aggregation. So the bandwidth is the task's resolution. Rewards are averaged from the samples, where the
  papers know them. An action with no sample nearby takes the least target, and each sweep takes 0.9 of its step
  so that it cannot cycle.
tracks: [approximation]
taxonomy:
  scheme: value-iteration
  representation: non-parametric
  gain_estimate: Bellman residual
  policy: off-policy
  time_scales: 1
  pinning: none
builds_on: [relative-vi]
assumes: ergodic
cost: medium
guarantee: >-
  The policy tends to an optimal one as the data grow and the kernel narrows. Here the kernel is fixed.
notes: >-
  A kernel that is much wider than one step's movement blurs the effect of an action. On four rooms, finer
  tiles bring the policy close to optimal; on PuckWorld the task's tiles give one worse than uniform. On
  Pendulum and mountain car the uniform samples hold almost no reward.
needs: [unit-time]
update:
  - k_a(x, i) = [a_i = a] K(x, x_i) / \sum_l [a_l = a] K(x, x_l), \quad K(x, y) = \phi(x) \cdot \phi(y)
  - h(x) + g = \max_a \sum_i k_a(x, i) \left( r_i + h(y_i) \right)
implementation:
  rule: algorithms/approximate/kernel_adp.py:KernelAdp
hyperparameters:
  samples: {default: 0.1, valid: [1.0e-12, 1], search: [0.005, 0.15], units: budget, integer: true, meaning: transitions collected}
  sweeps: {default: 50, valid: [1, 1000000], search: [5, 100], integer: true, meaning: sweeps of relative value iteration}
worked_step:
  params: {samples: 3, sweeps: 1}
  steps:
    - {state: 0, action: 1, reward: 0, next_state: 1}
    - {state: 1, action: 1, reward: 1, next_state: 1}
    - {state: 1, action: 1, reward: 3, next_state: 0}
  after: {totals: [[0, 0], [0, 4]], masses: [[0, 1], [0, 2]], bias: [0, 1.8, 1.8, 0], gain: 1.3333333}
  working: >-
    From h = 0, the local averages for action 1 are 0 in state 0 and (1 + 3) / 2 in state 1; action 0 has no
    sample. At the three successors Th = (2, 2, 0), so g = 4/3, and the relaxed h is 0.9 Th.
