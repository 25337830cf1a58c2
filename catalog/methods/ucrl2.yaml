format: 1
id: ucrl2
name: UCRL2
summary: >-
  Keeps confidence sets for rewards and transitions, and follows the best policy of the most favourable model in
  them. It replans whenever a pair's count has doubled.
references: [jaksch2010, auer2006]
fidelity: adapted
fidelity_note: >-
  Radii and episodes come from a third-party implementation. Two tuned factors shrink the radii; at their default
  of 1 the radii are the paper's. Extended value iteration is warm-started, takes 0.7 of each step so that it
  cannot cycle, and stops after max_sweeps at the latest. The first policy is drawn at random. However
  small the radii, an untried pair may pay the most and lead anywhere.
tracks: [regret]
taxonomy: {scheme: value-iteration, gain_estimate: planner, policy: off-policy, time_scales: 1}
builds_on: [value-iteration]
assumes: communicating
guarantee: >-
  With the full radii, regret is at most 34 D S sqrt(A T ln(T / delta)) with probability 1 - delta, where D is
  the diameter. Shrunken radii have no guarantee.
notes: >-
  The greedy policy and the gain estimate are those of the latest optimistic plan. With the full radii the
  estimate lies far above the optimal gain; with shrunken ones it need not be an upper bound. On SixArms a run
  can earn nearly the optimum by staying in the best room, while its plan for the hub is still an experiment;
  started there, the frozen policy scores poorly.
cost: heavy
max_states: 150
update:
  - \tilde{r}(s, a) = \hat{r}(s, a) + c_r \sqrt{7 \ln(2 S A t / \delta) / (2 N(s, a))}
  - \| p - \hat{p}(\cdot \mid s, a) \|_1 \le c_p \sqrt{14 S \ln(2 A t / \delta) / N(s, a)}
  - u(s) \leftarrow \max_a \left( \tilde{r}(s, a) + \max_p p \cdot u \right) \text{ until the span of the change is below } 1 / \sqrt{t}
  - \text{follow the greedy policy until the next pair has been played } N(s, a) \text{ times in this episode}
implementation:
  rule: algorithms/regret/ucrl2.py:Ucrl2
hyperparameters:
  reward_shrink: {default: 1, valid: [0, 1.0e+6], search: [0.0003, 1], symbol: c_r, meaning: factor on the rewards' radius}
  transition_shrink: {default: 1, valid: [0, 1.0e+6], search: [0.001, 1], symbol: c_p, meaning: factor on the transitions' radius}
  failure_probability: {default: 0.05, valid: [1.0e-100, 1], symbol: \delta, meaning: chance that the true model leaves the sets}
  max_sweeps: {default: 500, valid: [1, 1000000], integer: true, meaning: most sweeps of one plan}
worked_step:
  params: {reward_shrink: 0.1, transition_shrink: 0.1}
  before:
    t: 998
    chosen: [0, 1]
    earlier_visits: [[100, 100], [100, 50]]
    model.visits: [[100, 100], [100, 99]]
    model.total_reward: [[0, 0], [0, 99]]
    model.seen: [[1, 1], [1, 1]]
    model.successor: [[[0], [1]], [[0], [1]]]
    model.count: [[[100], [100]], [[100], [99]]]
  steps:
    - {state: 1, action: 1, reward: 1, next_state: 1}
  after:
    episodes: 2
    highest_reward: [[0.06476129, 0.06476129], [0.06476129, 1.06476129]]
    movable: [[0.08889796]]
    chosen: [1, 1]
  working: >-
    The next pair has now been played 50 times in an episode that began with 50, so a new one starts at t = 1000
    with every N = 100. The reward radius is 0.1 * sqrt(3.5 ln(160000) / 100), and half the transition radius
    is 0.05 * sqrt(28 ln(80000) / 100). The best plan goes to state 1 and stays.
