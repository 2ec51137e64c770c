"""The figures that --help names. They stand here so that it need not load the commands."""

SECONDS = 2.0  # for each case of the judge
BUILT_IN_SECONDS = 1.0  # for each workload of a comparison
OWN_INPUT_SECONDS = 60.0
TEXT_STEPS = 200
MOST_STEPS = 20_000
MOST_PANELS = 12
