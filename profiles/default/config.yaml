# Snakemake reads this profile by itself, and merges it with any other given by --profile.
software-deployment-method: conda
conda-prefix: ~/.cache/proofprobe/envs
keep-going: true
rerun-incomplete: true
