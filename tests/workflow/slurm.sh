#!/usr/bin/env bash
# Starts a one-node SLURM on loopback, runs the demo through profiles/slurm, and compares its
# labels with a local run's. Needs root, and Debian's slurm-wlm and munge.
#
# Usage: tests/workflow/slurm.sh FOLDER [snakemake options]
# The runs are made in FOLDER/local and FOLDER/slurm; what is up to date there is kept.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
mkdir -p "${1:?name a work folder}"/{local,slurm}
work=$(readlink -f "$1")
shift

state=$(mktemp -d)
chmod 755 "$state"
daemons=()
trap 'kill "${daemons[@]}"; wait; rm -rf "$state"' EXIT

export SLURM_CONF=$state/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=loopback
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$state/munge.socket
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
NodeName=localhost NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=$(free -m | awk '/^Mem/ {print $2}')
PartitionName=main Nodes=localhost Default=YES State=UP
CONF

# Snakemake's job step drops SLURM_CONF before it calls srun.
mkdir "$state/bin"
printf '#!/bin/sh\nSLURM_CONF=%s exec %s "$@"\n' "$SLURM_CONF" "$(command -v srun)" >"$state/bin/srun"
chmod +x "$state/bin/srun"
PATH=$state/bin:$PATH

start() {
  "$@" >"$work/$1.log" 2>&1 &
  daemons+=($!)
}

await() {
  timeout 60 bash -c "until $1; do sleep 1; done" 2>/dev/null ||
    { echo "SLURM did not start; see the logs in $work." >&2; exit 1; }
}

mungekey --create --keyfile "$state/munge.key"
start munged --foreground --key-file "$state/munge.key" --socket "$state/munge.socket" \
  --pid-file "$state/munged.pid" --seed-file "$state/munge.seed"
await "test -S $state/munge.socket"
start slurmctld -D
start slurmd -D -N localhost
await "sinfo --noheader --states=idle | grep -q idle"

(cd "$work/local" && "$root/run" demo "$@")
# This cluster keeps no accounts, so jobs are followed with squeue.
(cd "$work/slurm" && "$root/run" demo "$@" --profile profiles/slurm --slurm-no-account \
  --slurm-status-command squeue --slurm-init-seconds-before-status-checks 2 \
  --seconds-between-status-checks 2)

for run in local slurm; do
  cd "$work/$run/results/demo/predictions"
  awk -F '\t' 'FNR == 1 {for (i = 1; i <= NF; i++) at[$i] = i; next}
    {print FILENAME, $at["id"], $at["label"], $at["status"]}' ./*/*.tsv >"$work/$run.labels"
done
diff "$work/local.labels" "$work/slurm.labels"
echo "The same $(wc -l <"$work/slurm.labels") labels, locally and through SLURM."
