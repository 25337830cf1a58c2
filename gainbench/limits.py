"""Sizes past which a request is refused at once. Each is far above real use, and has a row in docs/limits.md."""

# Running methods
MAX_STEPS = 10**11  # of one run
MAX_RUNS = 10**6  # of one call, over all settings
MAX_TOTAL_STEPS = 10**13  # of one call, over all runs
MAX_CHECKPOINTS = 10**5  # of one run
MAX_CURVE_ROWS = 2 * 10**7  # runs times checkpoints
MAX_THREADS = 1024  # of one call

# The protocol, for one method on one task
MAX_SETTINGS = 10_000  # that tuning tries
MAX_TUNING_RUNS = 1000  # of each setting
MAX_EVALUATION_RUNS = 10_000  # of the winner
MAX_BUDGET_FACTOR = 1000  # by which a preset multiplies the task's steps

# What a method keeps
MAX_TABLE_ENTRIES = 2 * 10**8  # of any one array, such as states times the most actions of any state
MAX_PHASE_STEPS = 10**7  # that a method records before it changes its policy
MAX_COUNTED_TRANSITIONS = 2 * 10**7  # states squared times actions, in a model that a learner estimates
MAX_DENSE_ENTRIES = 25 * 10**6  # of a matrix over states or features; every run in progress has its own
MAX_FEATURES = 10**7  # of a feature map
MAX_TILING_ENTRIES = 10**8  # in the look-up table of a tile coding

# Planners
MAX_PROGRAM_STATES = 5000  # for the unichain linear program
MAX_MULTICHAIN_PROGRAM_STATES = 1000
MAX_GRADIENT_STATES = 10_000  # for an exact gradient
MAX_GRADIENT_WORK = 4 * 10**8  # multiplications to eliminate a policy's chain, as every exact gradient must
MAX_COMPARED_MOVES = 2 * 10**8  # states squared times actions, where states are compared in pairs

# Finite models
MAX_STATES = 2 * 10**7  # of a model
MAX_TRANSITIONS = 3 * 10**8  # of a model
MAX_MODEL_FILE_BYTES = 500 * 10**6  # of a CSV file, or of a workbook once unpacked
MAX_MAGNITUDE = 1e100  # of rewards, durations and rates, so that sums and squares stay finite
MAX_EXACT_TRANSITIONS = 20_000  # of a model that keeps exact fractions; a larger one is not refused
MAX_RATIONAL_STATES = 600  # of a model solved in exact fractions

# Discounting
MAX_SWEEP_STATES = 500  # for an exact sweep over the discount factor, when it is insisted on
MAX_LAURENT_TERMS = 1000  # of a policy's Laurent series
MAX_TIME = 10**30  # the age at which a discount or a run sequence is read
MAX_SUMMED_RUNS = 10**6  # of a run sequence that has no closed count of its ones
MAX_LOGGED_REWARDS = 10**8  # written out from a run sequence
MAX_PLAN_ENTRIES = 10**8  # times by states, in a plan under a general discount
MAX_PLAN_WORK = 5 * 10**9  # transitions backed up for one such plan, which sets its farthest cut-off

# The catalogue
MAX_ENTRY_BYTES = 200_000  # of a YAML file
MAX_BIB_BYTES = 5_000_000  # of a BibTeX file
MAX_BIB_MACRO = 1000  # characters of one @string: macros can double at every line
