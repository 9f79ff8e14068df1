#!/usr/bin/env bash
# universe.sh GLOWLIFE: times whole processes against bgolly's QuickLife, and fails above twice its
# time or if their populations differ. Each figure is the least CPU time of several runs, since
# other work only ever adds.
# shellcheck disable=SC2016 # RLE has dollar signs
set -euo pipefail
glowlife=$(realpath "$1")
gun=$(realpath "$(dirname "$0")/../tests/cli/gun.rle")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

printf 'x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!\n' >acorn.rle
{
    echo 'x = 1024, y = 1024, rule = B3/S23'
    "$glowlife" info soup --rule B3/S23:P1024,1024 | sed -n 's/^rle: *//p' | sed 's/\$/&\n/g'
} >soup.rle

# cpu_ms REPEATS COMMAND...: the shell's clock has whole milliseconds, so a short job is repeated.
cpu_ms() {
    local TIMEFORMAT='%3U %3S' round i
    for ((round = 0; round < 5; round++)); do
        time for ((i = 0; i < $1; i++)); do "${@:2}" >/dev/null 2>&1 || return; done
    done 2>times.txt
    awk -v n="$1" '{ print ($1 + $2) * 1000 / n }' times.txt | sort -g | sed -n 1p
}

status=0
# row NAME FILE GENERATIONS REPEATS
row() {
    local ours theirs
    ours=$("$glowlife" info "$2" --from "$3" | sed -n 's/^population: *//p')
    theirs=$(bgolly -a QuickLife -m "$3" -i "$3" "$2" | tr -d , | sed -n "s/^$3: //p")
    if [[ -z $ours || $ours != "$theirs" ]]; then
        echo "FAILED: $1 ends with '$ours' cells, and in Golly with '$theirs'"
        exit 1
    fi
    ours=$(cpu_ms "$4" "$glowlife" info "$2" --from "$3")
    theirs=$(cpu_ms "$4" bgolly -a QuickLife -q -q -m "$3" "$2")
    awk -v name="$1" -v steps="$3" -v ours="$ours" -v theirs="$theirs" 'BEGIN {
        printf "| %s | %d | %.1f | %.1f | %.2f |\n", name, steps, ours, theirs, ours / theirs
        exit ours > 2 * theirs
    }' || status=1
}

echo '| Pattern | Generations | Glowlife, CPU ms | QuickLife, CPU ms | Ratio |'
echo '|---|--:|--:|--:|--:|'
row Acorn acorn.rle 5206 10
row 'Gosper gun' "$gun" 20000 1
row '1024x1024 soup' soup.rle 1000 1
exit $status
