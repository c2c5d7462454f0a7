#!/bin/sh
# Usage: man_page.sh PROGRAM OUTPUT.1.gz
set -eu
export LC_ALL=C.UTF-8 LANGUAGE=en
program=$1
overview=$("$program" --help)

as_roff() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^[.'\'']/\\\&&/'
}

# Turns CLI11's help into a summary, a synopsis and tagged paragraphs.
describe() {
    "$program" "$1" --help | as_roff | awk '
        NR == 1 { print; next }
        /^Usage: / { print ".PP\n.B " substr($0, 8); next }
        /\\-\\-help/ { next }
        /^  [^ ]/ {
            count = split(substr($0, 3), parts, /  +/)
            sub(/:.*| REQUIRED/, "", parts[1])
            print ".TP\n.B " parts[1]
            if (count > 1) print parts[count]
            next
        }
        /^   / { sub(/^ +/, ""); print }'
}

{
    cat <<ROFF
.TH STAKEOUT 1 "" "$("$program" --version)"
.SH NAME
stakeout \\- search surveillance video by activity
.SH SYNOPSIS
.B stakeout
.RI [ ARCHIVE ]
.br
.B stakeout
.I COMMAND ARGUMENT...
.SH DESCRIPTION
Draw what happened as a graph, and Stakeout ranks the moments that match, plays them, and learns from your marks.
With no command it opens its window. An archive is one SQLite file.
Results go to standard output, and progress and errors to standard error.
.SH COMMANDS
ROFF
    for command in $(echo "$overview" | sed -n '/^Subcommands:/,$s/^  \([a-z-]*\) .*/\1/p'); do
        echo ".SS $command"
        describe "$command"
    done
    cat <<'ROFF'
.SH EXIT STATUS
0 when done, 1 on failure, and 2 for wrong usage.
.SH ENVIRONMENT
.TP
.B STAKEOUT_AUTHOR
The name under which marks are stored. The default is that of the user's account.
.SH SEE ALSO
The manual in
.IR /usr/share/doc/stakeout .
ROFF
} | gzip -9n > "$2"
