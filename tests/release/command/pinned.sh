#!/usr/bin/env bash
# Runs each command line of a table, and compares what it gives with what release 0.1 gave.
#
#     pinned.sh GLOWLIFE TABLE            fails if any differs
#     pinned.sh GLOWLIFE TABLE --print    prints the table with this command's hashes
#
# A line is a hash, then arguments as a shell reads them, in a folder that holds inputs/ and
# patterns/. The hash of a new line comes from the release (70e4780), never from today's command.
#
# Only what is promised is hashed: a picture's decoded pixels and how long each is shown, and the
# facts and names that the release printed. Encoders may change, and more may be printed.
set -euo pipefail
glowlife=$(realpath "${1:?usage: pinned.sh GLOWLIFE TABLE [--print]}")
table=$(realpath "$2")
printing=${3-}
here=$(realpath "$(dirname "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
ln -s "$here/inputs" "$here/../../data/patterns" .
export TZ=UTC0

palettes='aurora|classic|ember|orchid|firefly|ink|candy'
scenes='gliders|t-tetromino|beacon|toad|pulsar|r-pentomino|soup'

# Pixels are promised where the look, the size and the length are all given.
is_promised() { # ARGUMENTS
    [[ $1 =~ ^(info|list) ]] ||
        [[ $1 =~ --palette\ ($palettes)|--format\ gray && $1 =~ --size|--cell &&
            $1 =~ --generations|out\.png|--format\ png ]]
}

decode() { # ARGUMENTS FILE
    case $1 in
    list) grep -E "^(Scenes:|Palettes:|  ($scenes|$palettes)( |$))" "$2" | awk '{ print $1 }' ;;
    info*--json*) jq -ec '{rule, generation, population, width, height, rle}' "$2" ;;
    info*) grep -E '^(rule|generation|population|width|height|rle): ' "$2" ;;
    *'--format gray'*) cat "$2" ;;
    *)
        convert "$2" -coalesce -layers RemoveDups -depth 8 -write rgba:pixels \
            -format '%m %wx%h %T\n' info: && cat pixels
        ;;
    esac
}

hash_of() { # ARGUMENTS
    local output=printed
    if [[ $1 =~ out\.[a-z]+ ]]; then
        output=${BASH_REMATCH[0]}
    fi
    rm -f "$output"
    eval "$(printf %q "$glowlife") $1" </dev/null >printed && [[ -s $output ]] &&
        decode "$1" "$output" | sha256sum | cut -c 1-12
}

lines=0
failures=0
while IFS= read -r line; do
    if [[ -z $line || $line == '#'* ]]; then
        [[ -z $printing ]] || echo "$line"
        continue
    fi
    read -r wanted arguments <<<"$line"
    lines=$((lines + 1))
    if ! is_promised "$arguments"; then
        fault='is not promised'
    elif ! found=$(hash_of "$arguments"); then
        fault=failed
    elif [[ -n $printing ]]; then
        echo "$found $arguments"
        continue
    elif [[ $found != "$wanted" ]]; then
        fault='differs from the release'
    else
        continue
    fi
    echo "$fault: glowlife $arguments" >&2
    failures=$((failures + 1))
done <"$table"
echo "$((lines - failures)) of $lines command lines pass" >&2
((lines > 0 && failures == 0))
