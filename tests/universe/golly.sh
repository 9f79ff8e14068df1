#!/usr/bin/env bash
# Holds far generations, giants and bounded grids to bgolly, through `glowlife info`.
#
#     golly.sh GLOWLIFE GROUP
# shellcheck disable=SC2016,SC2317 # in RLE, '$' ends a row; the groups are called by name
set -euo pipefail

glowlife=$1
patterns=/usr/share/golly/Patterns
# shellcheck source=../formats/expect.sh
. "$(dirname "$0")/../formats/expect.sh"

field() { # NAME FILE GENERATIONS
    "$glowlife" info "$2" --from "$3" | sed -n "/^$1:/{s/^$1: *//p;q}"
}

# The same cells on every machine: Park and Miller's generator is exact in awk's doubles.
soup() { # RULE WIDTH HEIGHT SEED
    awk -v rule="$1" -v width="$2" -v height="$3" -v seed="$4" 'BEGIN {
        printf "x = %d, y = %d, rule = %s\n", width, height, rule
        seed = seed * 7919 + 1
        for (y = 1; y <= height; y++) {
            for (x = 0; x < width; x++) {
                seed = seed * 16807 % 2147483647
                printf seed % 100 < 40 ? "o" : "b"
            }
            print y < height ? "$" : "!"
        }
    }' >"$scratch/soup.rle"
}

same_cells() { # FILE GENERATIONS ALGORITHM [STEP]
    bgolly -q -q -a "$3" -m "$2" -i "${4:-1}" -o "$scratch/out.rle" "$1" >/dev/null 2>&1
    expect "$(zgrep -m1 -v '^#' "$1") at $2" "$(field rle "$1" "$2")" \
        "$(sed '/^[#x]/d' "$scratch/out.rle" | tr -d '\n')"
    rm "$scratch/out.rle"
}

same_population() { # FILE GENERATIONS
    expect "$1 at $2" "$(field population "$1" "$2")" \
        "$(bgolly -a HashLife -m "$2" -i "$2" "$1" | tr -d , | sed -n "s/^$2: //p")"
}

grids() {
    local grid rule seed=0 width height
    while read -r width height grid; do
        for rule in B3/S23 B2n3/S23-q 345/2/4; do
            soup "$rule:$grid" "$width" "$height" $((++seed))
            same_cells "$scratch/soup.rle" 61 "$([[ $rule = B* ]] && echo QuickLife || echo Generations)"
        done
    done <<'GRIDS'
40 33 T40+3,33
33 70 T33,70-41
64 64 T64-32,64
20 12 T0,12
37 20 T37,0
20 35 P0,35
32 20 P32,0
40 33 K40*,33
33 40 K33,40*
40 33 K40*+1,33
33 40 K33,40*+1
33 33 K33*+1,33
64 32 K64*,32
40 33 C40,33
64 64 C64,64
5 4 C5,4
33 33 S33
64 64 S64
6 6 S6
GRIDS
    # Far from the edges it leaps, and then meets one.
    printf 'x = 3, y = 3, rule = B3/S23:K20000*,12000\nbo$2bo$3o!\n' >"$scratch/far.rle"
    expect 'a long way round' "$(field rle "$scratch/far.rle" 30000)" 'bo$o$3o!'
}

rules() {
    local rule seed
    for seed in 1 2 3; do
        for rule in B3/S23 B36/S125 B3/S2-i34q B3678/S34678 B368/S245; do
            soup "$rule" 24 24 "$seed"
            same_cells "$scratch/soup.rle" $((3 << 18)) HashLife $((1 << 18))
        done
        for rule in 23/3/5 2-a3/3/4; do
            soup "$rule" 24 24 "$seed"
            same_cells "$scratch/soup.rle" $((3 << 18)) Generations $((1 << 18))
        done
    done
}

giants() {
    local file count=0
    for file in "$patterns"/HashLife/*; do
        if [[ $file != */wolfram22.mc ]]; then
            same_population "$file" 2
            count=$((count + 1))
        fi
    done
    expect 'giants' "$((count >= 25))" 1
    same_cells "$patterns/HashLife/metacatacryst.mc" 1048576 HashLife 1048576
    same_cells "$patterns/HashLife/demonoid-c512-hashlife-friendly.mc.gz" 1024 HashLife 1024
}

extremes() {
    local gun
    gun=$(dirname "$0")/../cli/gun.rle
    same_population "$patterns/Life/Breeders/breeder.lif" $((2 ** 30))
    same_population "$gun" $((2 ** 40))
    expect 'too many to print' "$("$glowlife" info "$gun" --from 1e9 --json | sed 's/.*"rle": //')" 'null}'

    # A gun has 5 more cells every 30 generations.
    expect 'the last generation' "$(field population "$gun" 2^62)" \
        "$(($(field population "$gun" 4) + 5 * (2 ** 62 / 30)))"

    # bgolly rounds a population past 10^18.
    local filler=$patterns/Life/Breeders/spacefiller.rle
    expect 'more than 64 bits' \
        "$(field population "$filler" 2^40 | awk '{ printf "%.5e", $1 }')" \
        "$(bgolly -a HashLife -m $((2 ** 40)) -i $((2 ** 40)) "$filler" | tr -d , |
            awk 'END { printf "%.5e", $2 }')"

    expect 'more tiles than fit' "$(printf 'o31b%.0s' {1..500000} | field population - 0)" 500000

    # Each is far from the rest, and on the edges of tiles.
    awk 'BEGIN { for (i = 0; i < 130000; i++) printf "31b3o%s", i % 400 < 399 ? "990b" : "1024$\n"; print "!" }' \
        >"$scratch/blinkers.rle"
    expect 'far blinkers' "$(field population "$scratch/blinkers.rle" 1001)" 390000
}

"$2"
exit $failed
