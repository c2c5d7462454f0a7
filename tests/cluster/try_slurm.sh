#!/bin/bash
# Runs stakeout-slurm against a real one-node Slurm, with a task that fails and is run again, and compares the merged
# archive with one ingested directly. Needs root, slurm-wlm and ffmpeg. Slurm and MUNGE live in namespaces of their own,
# where the only network is loopback, and end with the script.
# Usage: try_slurm.sh PROGRAM VIDEO
set -euo pipefail
if [[ ${1:-} != --inside ]]; then
    exec unshare --net --uts --pid --fork --kill-child --mount-proc "$0" --inside "$(realpath "$1")" "$(realpath "$2")"
fi
export STAKEOUT=$2
video=$3
submit=$(realpath "$(dirname "$0")/../../packaging/slurm/stakeout-slurm")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"
export XDG_CACHE_HOME=$work/cache SLURM_CONF=$work/slurm.conf STAKEOUT_CPUS=1

start_slurm() {
    ip link set lo up
    # Slurm's resolver offers no address on a machine that has only 127.0.0.1.
    ip address add 127.0.0.2/8 dev lo
    hostname localhost
    mkdir state spool
    cat > slurm.conf <<CONF
ClusterName=trial
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
SlurmctldLogFile=$work/slurmctld.log
SlurmdLogFile=$work/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES
CONF
    mungekey --create --keyfile "$work/munge.key"
    munged --force --key-file "$work/munge.key" --socket "$work/munge.socket" --pid-file "$work/munged.pid" \
        --log-file "$work/munged.log" --seed-file "$work/munged.seed"
    slurmctld
    slurmd
}

run_jobs() {
    "$submit" "merged archive" 3 footage --detector motion
    for _ in $(seq 300); do
        [[ -n $(squeue --noheader) ]] || return 0
        sleep 1
    done
    tail slurm*.log
    return 1
}

returns_of() {
    "$STAKEOUT" search "$1" "$2" --top 1000 --json | grep -o '"returns":.*\]'
}

# Two cameras whose files have the same names, as recorders write them.
mkdir -p footage/north footage/south
ffmpeg -nostdin -v error -i "$video" -t 36 -c:v mpeg4 -q:v 3 -f segment -segment_time 12 -reset_timestamps 1 \
    footage/north/%04d.avi -ss 40 -t 30 -c:v mpeg4 -q:v 3 -f segment -segment_time 12 -reset_timestamps 1 \
    footage/south/%04d.avi
start_slurm

mv footage/south/0002.avi whole.avi
echo "not yet copied" > footage/south/0002.avi
run_jobs
grep "did not finish: 3" "merged archive.shards/merge.log"

mv whole.avi footage/south/0002.avi
run_jobs
tail -n 1 "merged archive.shards/merge.log"
"$STAKEOUT" info "merged archive" --json | grep -q '"failed_files":\[\]'

"$STAKEOUT" ingest direct footage --detector motion
cmp <("$STAKEOUT" export direct) <("$STAKEOUT" export "merged archive")
for query in meeting group-meeting; do
    cmp <(returns_of direct "$query") <(returns_of "merged archive" "$query")
    echo "$query: the same $(returns_of direct "$query" | grep -o '"rank"' | wc -l) returns"
done
