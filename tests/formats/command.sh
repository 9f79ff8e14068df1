#!/usr/bin/env bash
# Reads patterns through `glowlife info`, against the samples' answers and against bgolly.
#
#     command.sh GLOWLIFE GROUP
# shellcheck disable=SC2016 # in RLE, '$' ends a row
set -euo pipefail

glowlife=$1
samples=$(dirname "$0")/../data/patterns
pastes=$(dirname "$0")/../data/pastes
golly=/usr/share/golly
# shellcheck source=expect.sh
. "$(dirname "$0")/expect.sh"
# shellcheck source=../fields.sh
. "$(dirname "$0")/../fields.sh"

# These two print a rule and cells on one line, after so many generations.

ours() { # PATTERN GENERATIONS [OPTION...]
    "$glowlife" info "$1" --json --from "$2" "${@:3}" | fields rule rle
}

gollys() { # FILE GENERATIONS ALGORITHM
    rm -f "$scratch/golly.rle"
    bgolly -q -q -a "$3" -s "$golly/Rules/" -m "$2" -o "$scratch/golly.rle" "$1" \
        >"$scratch/golly.log" 2>&1
    sed -E '/^#/d; s/^x.*rule = (.*)/\1 /' "$scratch/golly.rle" | tr -d '\n'
}

algorithm_for() { # RULE FILE
    case $1,${2##*.} in
    LifeHistory*) echo RuleLoader ;;
    */*/*) echo Generations ;;
    *,mc) echo HashLife ;;
    *) echo QuickLife ;;
    esac
}

expect_as_golly() { # FILE GENERATIONS
    local found wanted
    found=$(ours "$1" "$2")
    wanted=$(gollys "$1" "$2" "$(algorithm_for "${found%% *}" "$1")")
    if [[ $wanted == LifeHistory* ]]; then
        # Golly writes the history too, where only the live cells are wanted.
        wanted=$(ours "$scratch/golly.rle" 0)
    fi
    expect "$1 after $2" "$found" "$wanted"
}

expect_all_read() { # COUNT TABLE
    expect "$2: any rows" $(($1 > 0)) 1
    expect "$2: rows read" "$1" "$(tail -n +2 "$2" | grep -c .)"
}

samples() {
    local file steps first last width height rule before after count=0
    while IFS=$'\t' read -r file steps first last width height _ &&
        IFS=$'\t' read -r _ rule before after <&3; do
        expect "$file" "$("$glowlife" info "$samples/$file" --json |
            fields rule population rle)" "$rule $first $before"
        expect "$file after $steps" "$("$glowlife" info "$samples/$file" --json --from "$steps" |
            fields population width height rle)" "$last $width $height $after"
        count=$((count + 1))
    done < <(tail -n +2 "$samples/expected.tsv") 3< <(tail -n +2 "$samples/exact.tsv")
    expect_all_read "$count" "$samples/expected.tsv"
    expect_all_read "$count" "$samples/exact.tsv"
}

refusals() {
    local file cause status count=0
    while IFS=$'\t' read -r file cause; do
        status=0
        "$glowlife" info "$samples/$file" >"$scratch/out" 2>"$scratch/message" || status=$?
        expect "$file: status" "$status" 1
        expect "$file: output" "$(wc -c <"$scratch/out")" 0
        expect "$file: cause" "$(grep -oF "$cause" "$scratch/message")" "$cause"
        count=$((count + 1))
    done < <(tail -n +2 "$samples/refused.tsv")
    expect_all_read "$count" "$samples/refused.tsv"
}

pastes() {
    local file rule steps population cells count=0
    while IFS=$'\t' read -r file rule steps population cells; do
        expect "$file" "$("$glowlife" info "$pastes/$file" --json --from "$steps" 2>&1 |
            fields rule population rle)" "$rule $population $cells"
        count=$((count + 1))
    done < <(tail -n +2 "$pastes/answers.tsv")
    expect_all_read "$count" "$pastes/answers.tsv"
    expect "cut-off.rle" "$(ours "$pastes/cut-off.rle" 0 2>"$scratch/message")" \
        'B3/S23 12bo$10bobo$2o6b2o!'
    expect "cut-off.rle: warning" "$(grep -c 'warning: it looks cut off' "$scratch/message")" 1
}

sources() {
    local glider='B3/S23 3o$2bo$bo!'
    expect "an apgcode as the argument" "$(ours xq4_153 0)" "$glider"
    expect "an apgcode with its rule" "$(ours xs4_33/b36s23 0)" 'B36/S23 2o$2o!'
    expect "a Catagolue address as the argument" \
        "$(ours https://catagolue.hatsya.com/object/xs4_33/b36s23 0)" 'B36/S23 2o$2o!'
    expect "any other address" \
        "$("$glowlife" info https://example.org/glider.rle 2>&1 | grep -c 'web address')" 1
    expect "standard input" "$(printf 'OOO\n..O\n.O\n' | ours - 0)" "$glider"
    expect "gzip on standard input" "$(printf '[M2]\n***$..*$.*$\n' | gzip | ours - 0)" "$glider"
    expect "standard input with no end" \
        "$(yes | "$glowlife" info - 2>&1 | grep -c 'the limit is 32 MiB')" 1
    expect "--rule" "$(ours xq4_153 0 --rule b2n3s23-q)" "B2n3/S23-q ${glider#* }"
}

names() {
    local line count=0
    while read -r line; do
        expect "$line" "$(ours toad 0 --rule "${line% *}:T90" | cut -d' ' -f1)" "${line##* }:T90,90"
        count=$((count + 1))
    done < <("$glowlife" list | sed -n '/^Rules/,/^$/s/^  //p')
    expect "any names" $((count > 0)) 1
    expect "an unknown name" \
        "$("$glowlife" info toad --rule Seedz 2>&1 | grep -c 'nearest known name is Seeds')" 1
}

# One step of all 512 neighbourhoods under each letter, for birth and for survival.
hensel() {
    local letters=(- ce aceikn aceijknqry aceijknqrtwyz aceijknqry aceikn ce) count i name rule
    awk 'BEGIN {
        for (row = 0; row < 3; row++) {
            for (cells = 0; cells < 512; cells++) {
                for (column = 0; column < 3; column++) {
                    printf "%s", int(cells / 2 ^ (3 * row + column)) % 2 ? "o" : "b"
                }
                print "2b"
            }
            print "$"
        }
    }' >"$scratch/cells"
    local rules=(B2ceikn3aceijk4aceijkn/S4aceijknq5-aceij6-ace B4-aceijk/S4-aceijkn 2-a3ry/2ek3-j/5)
    for count in {1..7}; do
        for ((i = 0; i < ${#letters[count]}; i++)); do
            name=$count${letters[count]:i:1}
            rules+=("B$name/S$name")
        done
    done
    for rule in "${rules[@]}"; do
        echo "x = 0, y = 0, rule = $rule" | cat - "$scratch/cells" >"$scratch/all.rle"
        expect_as_golly "$scratch/all.rle" 1
    done
}

# On a small plane, a pattern that is one cell out of place soon meets an edge differently.
placement() {
    local cells='b2o$2o$bo!' grid board file
    for grid in 9,8 8,9 0,9 9,0; do
        printf 'x = 3, y = 3, rule = B3/S23:P%s\n%s\n' $grid "$cells" >"$scratch/centred.rle"
        printf 'x = 4, y = 6, rule = B3/S23:P%s\n%s\n' $grid "$cells" >"$scratch/padded.rle"
        printf 'x = 30, y = 3, rule = B3/S23:P%s\n3$4b2o$3b2o$4bo!\n' $grid >"$scratch/corner.rle"
        printf '#Life 1.05\n#R B3/S23:P%s\n#P -2 0\n.**\n**\n.*\n' $grid >"$scratch/105.lif"
        printf '#Life 1.06\n#R B3/S23:P%s\n0 0\n1 0\n-1 1\n0 1\n0 2\n' $grid >"$scratch/106.lif"
        printf '[M2]\n#R B3/S23:P%s\n.**$**$.*$\n4 0 0 0 1\n' $grid >"$scratch/two.mc"
        printf '[M2]\n#R 1234/2/4:P%s\n1 1 2 1 0\n2 1 0 0 1\n3 0 0 0 2\n' ${grid//8/10} \
            >"$scratch/many.mc"
        board=${grid//0/30} # it cannot be infinite
        printf '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD %s\n#WRAP 0\n#L .2A$2A$.A\n' \
            "${board/,/x}" >"$scratch/board.mcl"
        for file in centred.rle padded.rle corner.rle 105.lif 106.lif two.mc many.mc board.mcl; do
            expect_as_golly "$scratch/$file" 7
            expect_as_golly "$scratch/$file" 14
        done
    done
}

clipping() {
    local grid
    for grid in T8,5 P7,6 T0,4 P5,0 T8+1,5 'K8*,5' C7,6 S6; do
        printf 'x = 11, y = 8, rule = B3/S23:%s\n%s\n' "$grid" \
            '2ob3o2b3o$b4obobo$o2b7o$3o3b2o$bob2obobo$2b5o$ob3o3b2o$4o!' >"$scratch/over.rle"
        expect_as_golly "$scratch/over.rle" 0
        expect_as_golly "$scratch/over.rle" 3
        # bgolly keeps cells that a position puts outside until its first step.
        printf '#CXRLE Pos=-9,-1\nx = 9, y = 2, rule = B3/S23:%s\n%s\n' "$grid" '2o$2o4b3o!' \
            >"$scratch/aside.rle"
        expect_as_golly "$scratch/aside.rle" 2
    done
}

# Far more cells than could be stored one by one: 2^27 blocks, in a square of 2^17 cells a side.
giants() {
    local level
    {
        printf '[M2]\n**$**$\n4 1 0 0 1\n'
        for level in {5..17}; do
            echo "$level $((level - 3)) $((level - 3)) $((level - 3)) $((level - 3))"
        done
    } >"$scratch/blocks.mc"
    expect "blocks.mc" "$("$glowlife" info "$scratch/blocks.mc" --json --from 100 |
        fields population width rle)" "$((4 << 27)) $(((1 << 17) - 6)) null"
}

collection() {
    local file total=0 opened=0
    while read -r file; do
        total=$((total + 1))
        if "$glowlife" info "$file" >/dev/null 2>"$scratch/message"; then
            opened=$((opened + 1))
            expect_as_golly "$file" 30
            expect_as_golly "$file" 300
        else
            expect "$file: refusal" "$(grep -cE 'zip|paste one alone' "$scratch/message")" 1
        fi
    done < <(find "$golly/Patterns/Life" -type f)
    echo "$opened of $total files open"
    expect "at least 90% open" $((total > 0 && opened * 10 >= total * 9)) 1
}

case $2 in
samples) samples ;;
refusals) refusals ;;
pastes) pastes ;;
sources) sources ;;
names) names ;;
hensel) hensel ;;
placement) placement ;;
clipping) clipping ;;
giants) giants ;;
collection) collection ;;
*) exit 2 ;;
esac
((failed == 0))
