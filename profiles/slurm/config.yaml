# ./run --profile profiles/slurm
# Add your site's settings on the command line, for example:
#   --default-resources slurm_partition=short slurm_account=mylab
executor: slurm
jobs: 100
retries: 2  # memory and time requests grow with each attempt
latency-wait: 60  # seconds for a file to appear on a shared file system
