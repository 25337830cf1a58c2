from .backups import Backups


class SspVi(Backups):
    """Value iteration on the shortest-path problem that ends at s0 (Bertsekas 1998).

        h(s) = max_a [r(s, a) + sum_{j != s0} p(j | s, a) h(j)] - g
        g   += beta * h(s0)

    `v` is h with 0 at s0, so that the ordinary backup leaves s0 out of the sum.
    """

    beta: float
    reference_state: int

    def iterate(self) -> None:
        self.sweep()
        for s in range(len(self.v)):
            self.v[s] = self.tv[s] - self.gain
        self.gain += self.beta * self.v[self.reference_state]
        # The span test vouches for the policy alone. The error of g is h(s0), to within the span.
        self.converged = self.converged and abs(self.v[self.reference_state]) <= self.tolerance
        self.v[self.reference_state] = 0.0
