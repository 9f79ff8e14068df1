#!/usr/bin/env bash
# universe.sh GLOWLIFE: times whole processes against bgolly. It fails if their populations differ,
# above twice QuickLife's time on any row, above HashLife's time in all, or above its memory on any
# row. Each time is the least CPU time of several runs, since other work only ever adds.
# shellcheck disable=SC2016 # RLE has dollar signs
set -euo pipefail
glowlife=$(realpath "$1")
gun=$(realpath "$(dirname "$0")/../tests/cli/gun.rle")
patterns=/usr/share/golly/Patterns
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

peak_kb() {
    command time -f %M -o peak.txt "$@" >/dev/null 2>&1
    cat peak.txt
}

# Sets the two commands, and checks that they agree. bgolly takes it all in one step.
pair() { # ALGORITHM FILE GENERATIONS
    local found wanted
    ours=("$glowlife" info "$2" --from "$3")
    theirs=(bgolly -a "$1" -m "$3" -i "$3" "$2")
    found=$("${ours[@]}" | sed -n 's/^population: *//p')
    wanted=$("${theirs[@]}" | tr -d , | sed -n "s/^$3: //p")
    if [[ -z $found || $found != "$wanted" ]]; then
        echo "FAILED: $2 ends with '$found' cells, and in Golly with '$wanted'"
        exit 1
    fi
}

status=0
steps() { # NAME FILE GENERATIONS REPEATS
    local times
    pair QuickLife "$2" "$3"
    times="$(cpu_ms "$4" "${ours[@]}") $(cpu_ms "$4" bgolly -a QuickLife -q -q -m "$3" "$2")"
    awk -v name="$1" -v steps="$3" '{
        printf "| %s | %d | %.1f | %.1f | %.2f |\n", name, steps, $1, $2, $1 / $2
        if ($1 > 2 * $2) { print "FAILED: " name " is too slow"; exit 1 }
    }' <<<"$times" || status=1
}

leap() { # FILE POWER REPEATS
    local figures
    pair HashLife "$1" $((2 ** $2))
    figures="$(cpu_ms "$3" "${ours[@]}") $(cpu_ms "$3" "${theirs[@]}")"
    figures+=" $(peak_kb "${ours[@]}") $(peak_kb "${theirs[@]}")"
    echo "$figures" >>leaps.txt
    awk -v name="$(basename "$1" .gz)" -v power="$2" '{
        printf "| `%s` | 2^%d | %.1f | %.1f | %.2f | %.1f | %.1f |\n", name, power, $1, $2, $1 / $2,
            $3 / 1024, $4 / 1024
        if ($3 > $4) { print "FAILED: " name " takes too much memory"; exit 1 }
    }' <<<"$figures" || status=1
}

echo '| Pattern | Generations | Glowlife, CPU ms | QuickLife, CPU ms | Ratio |'
echo '|---|--:|--:|--:|--:|'
steps Acorn acorn.rle 5206 10
steps 'Gosper gun' "$gun" 20000 1
steps '1024x1024 soup' soup.rle 1000 1
steps 'The same soup' soup.rle 10000 1

echo
echo '| File | Generations | Glowlife, CPU ms | HashLife, CPU ms | Ratio | Glowlife, MiB | HashLife, MiB |'
echo '|---|--:|--:|--:|--:|--:|--:|'
leap "$patterns/Life/Breeders/breeder.lif" 30 20
leap "$gun" 40 20
leap "$patterns/HashLife/metapixel-galaxy.mc.gz" 20 1
leap "$patterns/HashLife/metapixel-p216-gun.mc.gz" 18 1
leap "$patterns/HashLife/metacatacryst.mc" 26 1
leap "$patterns/HashLife/gotts-dots.mc" 36 1
leap "$patterns/HashLife/mosquito5.mc" 22 1
leap "$patterns/HashLife/hexadecimal.mc.gz" 16 1
awk '{ ours += $1; theirs += $2 } END {
    printf "| In all | | %.1f | %.1f | %.2f | | |\n", ours, theirs, ours / theirs
    if (ours > theirs) { print "FAILED: HashLife is too slow"; exit 1 }
}' leaps.txt || status=1
exit $status
