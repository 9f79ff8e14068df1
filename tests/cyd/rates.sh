#!/usr/bin/env bash
# Frame rates in cyd-sim, as tables. It fails if a target is missed. Simulated time is exact, so
# the figures do not depend on this machine.
#
#     rates.sh CYD_SIM                 the quick check
#     rates.sh CYD_SIM CLASSIC_ELF     all the figures
set -euo pipefail
sim=${1:?usage: rates.sh CYD_SIM [CLASSIC_ELF]}
classic=${2-}
status=0

fail() {
    echo "FAILED: $1"
    status=1
}

# Prints the lowest rate, the mean rate, the restarts and the worst second of a log with a rate in it.
summarise() {
    awk '/^FPS: / { if (n++ == 0 || $2 < low) low = $2; sum += $2 }
         /^Restart: / { restarts++ }
         /^Stats: / { worst = $(NF - 5) }
         END { if (!n) { print "FAILED: no rate in the log" >"/dev/stderr"; exit 1 }
               printf "%.1f %.1f %d %.1f\n", low, sum / n, restarts, worst }'
}

# scene NAME SECONDS TARGET RESTARTS [OPTION...]
scene() {
    local name=$1 seconds=$2 target=$3 due=$4 log summary low mean restarts worst theirs=-
    shift 4
    log=$("$sim" --scene "$name" --seconds "$seconds" --stats "$@")
    grep -qx "Scene: $name" <<<"$log" || fail "$name was not played"
    summary=$(summarise <<<"$log")
    read -r low mean restarts worst <<<"$summary"
    if [[ $classic ]]; then
        theirs=$("$sim" --scene "$name" --seconds 6 --firmware "$classic" | summarise | cut -d' ' -f2)
    fi
    echo "| $name | $seconds | $restarts | $low | $mean | $worst | $target | $theirs |"
    ((10#${low/./} >= 10 * target)) || fail "$name falls under $target FPS"
    ((10#${worst/./} >= 10 * target)) || fail "$name has a second under $target FPS"
    ((restarts >= due)) || fail "$name did not restart"
}

echo "| Scene | Seconds | Restarts | Lowest FPS logged | Mean FPS | Worst second | Target | Classic FPS |"
echo "|---|--:|--:|--:|--:|--:|--:|--:|"
scene gliders 15 59 1
scene t-tetromino 19 59 1
scene beacon 3 59 0
scene toad 5 59 0
scene pulsar 7 59 0
if [[ $classic ]]; then
    scene r-pentomino 135 59 1
    scene soup 780 30 1
else
    # These two hurry to their restarts, and meet them at the usual speed.
    scene r-pentomino 11 59 1 --at '2 type speed 60' --at '4.03 type speed 1'
    scene soup 10 30 0 --at '2 type speed 60' --at '5 type speed 1' --at '6 type scene soup'
fi

if [[ $classic ]]; then
    printf '\n| BOOT morphs to | Lowest FPS in the next 3 s |\n|---|--:|\n'
    presses=()
    for second in 4 8 12 16 20 24 28; do
        presses+=(--at "$second press")
    done
    "$sim" --seconds 32 "${presses[@]}" |
        awk '/^Scene: / { name = $2; left = scenes++ ? 3 : 0; low = 100 }
             /^FPS: / && left { if ($2 < low) low = $2; if (!--left) { print "| " name " | " low " |"; rows++ } }
             END { exit rows != 7 }' || fail "not every press was measured"
fi

memory=$("$sim" --seconds 0 | awk '/^RAM: / { print $2, $(NF - 3) }')
read -r show rest <<<"$memory"
printf '\n| RAM | Bytes |\n|---|--:|\n'
printf '| %s | %s |\n' "The show and its strips" "$show" "The rest of the firmware's state" "$rest"
((show > 0 && show <= 24 * 1024)) || fail "the show and its strips must take from 1 byte to 24 KB"
exit $status
