# ./run --profile profiles/generic
# For any scheduler with a submit command that takes a job script and prints the job's id.
# This one is Grid Engine's: change the two commands to your own. `runtime` is in minutes.
executor: cluster-generic
cluster-generic-submit-cmd: >-
  qsub -terse -cwd -V -j y -o .snakemake/log -pe smp {threads}
  -l mem_free={resources.mem_mb}M -l h_rt=$(({resources.runtime} * 60))
cluster-generic-cancel-cmd: qdel
jobs: 100
retries: 2  # memory and time requests grow with each attempt
latency-wait: 60  # seconds for a file to appear on a shared file system
