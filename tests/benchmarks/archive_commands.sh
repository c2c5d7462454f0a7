#!/bin/bash
# Times the commands that fill and look after an archive, on a tracks file repeated as other cameras.
# Usage: archive_commands.sh PROGRAM TRACKS.csv.gz VIDEOS.csv COPIES
set -euo pipefail
program=$(realpath "$1") tracks=$(realpath "$2") videos=$(realpath "$3") copies=$4
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Each copy's number goes before the first column, and with a second argument before the second too.
repeated() {
    zcat -f "$1" | sed -n 1p
    for copy in $(seq "$copies"); do
        zcat -f "$1" | sed -e 1d -e "s/^/$copy-/" -e "${2:+s/,/,$copy-/}"
    done
}

timed() {
    /usr/bin/time -o time -f "%e s, %M KB: $1" "$program" "${@:2}" > output 2> errors || { cat errors; exit 1; }
    cat time
}

repeated "$tracks" > tracks.csv
repeated "$videos" cameras > videos.csv
{ sed -n 1p tracks.csv; sed 1d tracks.csv | shuf --random-source=tracks.csv; } > shuffled.csv
first=$(sed -n '2{s/,.*//p;q}' tracks.csv)
{ echo video,start_frame,end_frame,relevant; seq -f "$first,0,%g,1" 1000; } > marks.csv

timed "import, with the index" import a tracks.csv --videos videos.csv
cat output
timed "import again, rows shuffled" import a shuffled.csv --videos videos.csv
timed "info" info a
timed "export" export a
timed "mark 1,000" mark a meeting marks.csv
timed "merge, with the index" merge b a
timed "remove one video" remove a "$first" --yes
