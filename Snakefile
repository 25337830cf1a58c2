"""snakemake [--config preset=smoke|standard|full methods=a,b envs=x,y studies=s,t]"""

import subprocess
import sys

from gainbench.pipeline.logs import is_news
from gainbench.pipeline.plan import make_plan
from gainbench.pipeline.workers import STEP, Workers

plan = make_plan(config, survey=workflow.is_main_process)
workers = Workers(plan.layout)
REPORT = plan.folder / "report" / "index.html"
TABLES = [plan.folder / f"{table}.parquet" for table in ("runs", "cells", "curves", "tuning")]
PROVENANCE = plan.folder / "provenance.json"

# What a job asks of a cluster, by the `cost` of its method's entry.
MEGABYTES = {"light": 2000, "medium": 2000, "heavy": 4000}
MINUTES = {"light": 240, "medium": 240, "heavy": 720}


rule all:
    input:
        REPORT,
        TABLES,
        PROVENANCE,


rule compute:
    """One method on a group of tasks, or one study."""
    input:
        lambda wildcards: plan.receipts(plan.job(wildcards.job).after),
    output:
        touch(plan.folder / "jobs" / "{job}.done"),
    log:
        plan.layout.log("{job}"),
    priority: lambda wildcards: plan.job(wildcards.job).priority(plan.layout)
    resources:
        mem_mb=lambda wildcards: MEGABYTES[plan.job(wildcards.job).cost],
        runtime=lambda wildcards: MINUTES[plan.job(wildcards.job).cost],
    message:
        "{wildcards.job}"
    run:
        workers.perform(plan.job(wildcards.job))


rule collect:
    input:
        plan.stamp,
        plan.receipts(),
    output:
        TABLES,
        PROVENANCE,
    resources:
        mem_mb=16000,
        runtime=60,
    message:
        "the tables"
    run:
        workers.close()
        shell("{STEP:q} collect {plan.preset:q}")


rule render:
    input:
        plan.stamp,
        rules.collect.output,
    output:
        REPORT,
    resources:
        mem_mb=16000,
        runtime=60,
    message:
        "the report"
    shell:
        "{STEP:q} render {plan.preset:q}"


rule verify:
    """Compare this preset's results with results/reference/."""
    input:
        rules.collect.output,
    localrule: True
    shell:
        "{STEP:q} verify {plan.preset:q}"


rule reference:
    """Replace results/reference/ by this preset's summary."""
    input:
        rules.collect.output,
    localrule: True
    shell:
        "{STEP:q} reference {plan.preset:q}"


onstart:
    if not workflow.output_settings.verbose:
        logger.addFilter(is_news)
    if not workflow.use_threads:
        print("Jobs start seconds sooner with `force-use-threads: true` in your profile.", file=sys.stderr)


onsuccess:
    if REPORT.exists():
        print(f"The report: {REPORT.resolve()}")


onerror:
    # Snakemake runs nothing that follows a failed job, yet the other methods' results are worth seeing.
    workers.close()
    if failures := plan.failures():
        wanted = {job.rule.name for job in workflow.dag.jobs}
        steps = [step for step in ("collect", "render") if step in wanted]
        if all(subprocess.call([*STEP, step, plan.preset]) == 0 for step in steps) and "render" in steps:
            print(f"The report, without what failed: {REPORT.resolve()}")
        print("Failed:", *failures, sep="\n  ", file=sys.stderr)
