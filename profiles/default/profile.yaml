cores: all
# A job only hands its work to a waiting process, so it needs no Snakemake of its own.
force-use-threads: true
# A method that raises does not cost the others' results.
keep-going: true
# Every result is written atomically under its digest, so an interrupted run needs neither unlocking nor cleaning,
# and the plan, not Snakemake's records, decides what is out of date.
nolock: true
rerun-incomplete: true
rerun-triggers: [mtime]
scheduler: greedy
quiet: [host, reason]
