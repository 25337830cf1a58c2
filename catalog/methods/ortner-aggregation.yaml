format: 1
id: ortner-aggregation
name: Aggregation by a pseudometric
summary: >-
  Merges the states of a known model whose rewards and transitions are close, solves the smaller model, and
  uses its policy in the original.
references: [ortner2007]
fidelity: reconstructed
fidelity_note: >-
  The paper bounds the loss for any adequate pseudometric and partition, and was not checked. The choice of
  both is ours: each state joins the first block that it keeps within the diameter, and states with different
  numbers of actions never merge. The diameter is not tuned, since 0 would always win.
access: model
tracks: [approximation]
taxonomy:
  scheme: policy-iteration
  representation: non-parametric
  gain_estimate: exact evaluation
  policy: none
  time_scales: 1
  pinning: none
builds_on: [howard-pi-unichain]
assumes: ergodic
cost: heavy
max_states: 1000
guarantee: >-
  The gain lost is at most proportional to the diameter, by a factor that grows with the mixing time and the
  number of blocks.
notes: >-
  It reads the model and ignores the task's features. In a sparse model two states seldom share successors, so
  on Garnet and four rooms nothing is merged and the result is the exact solver's. On Access-Control the loss
  grows with the diameter.
needs: [finite, unit-time]
update:
  - d(s, t) = \max_a \max\left( |r(s, a) - r(t, a)| / \mathrm{sp}(r), \; \| p(\cdot \mid s, a) - p(\cdot \mid t, a) \|_1 / 2 \right)
  - \hat r(B, a) = \frac{1}{|B|} \sum_{s \in B} r(s, a), \quad \hat p(C \mid B, a) = \frac{1}{|B|} \sum_{s \in B} p(C \mid s, a)
implementation:
  rule: algorithms/approximate/aggregation.py:Aggregation
hyperparameters:
  diameter: {default: 0.3, valid: [0, 1], meaning: the largest distance within a block}
worked_step:
  env: baxter-three-state
  params: {diameter: 0.5}
  iterations: 1
  after: {block: [0, 1, 0], chosen: [[0, 1], [0, 1], [0, 1]], gain: 0.8}
  working: >-
    A and C have the same rows, so d(A, C) = 0. Under action 0, A goes to B and B to A with probability 0.8,
    so d(A, B) = 0.8. In both blocks action 1 pays 0.8 and action 0 pays 0.2.
