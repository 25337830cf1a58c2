from gainbench.jit import kernel


@kernel
def search_then_converge(initial: float, t: int, search_steps: float) -> float:
    """theta_t = theta_0 / (1 + t^2 / (theta_tau + t)), the schedule of Darken, Chang and Moody (1992).

    theta_tau is search_steps^2, so the value has halved at about t = search_steps. Infinity keeps it constant.
    """
    below = min(search_steps * search_steps, 1e300) + t  # theta_tau + t. Finite, so that one division will do.
    return initial * (below / (below + float(t) * t))
