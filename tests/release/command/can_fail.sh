#!/usr/bin/env bash
# can_fail.sh GLOWLIFE: pinned.sh notices each kind of change, and lets a new encoding pass.
# shellcheck disable=SC2016 # the stand-in expands its own words
set -euo pipefail
export REAL_GLOWLIFE=$1
here=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# verdict STATUS REGEX SCRIPT: for the first line that matches, and SCRIPT in place of the command.
verdict() {
    local status=0
    grep -hE -e "^[0-9a-f]{12}.*$2" "$here"/*.txt | sed -n 1p >"$scratch/table"
    printf '#!/bin/sh\n%s\n' "$3" >"$scratch/command"
    chmod +x "$scratch/command"
    "$here/pinned.sh" "$scratch/command" "$scratch/table" 2>"$scratch/said" || status=$?
    if [[ $status != "$1" || ! -s $scratch/table ]]; then
        echo "status $status for '$3': $(<"$scratch/said")" >&2
        exit 1
    fi
}

run='"$REAL_GLOWLIFE" "$@"'
verdict 0 out.png "$run && mogrify -interlace PNG -define png:color-type=6 out.png"
verdict 1 out.png "$run && mogrify -region 1x1+9+9 -evaluate add 257 out.png"
verdict 1 out.png "$run; false"
verdict 1 out.png true
verdict 0 out.gif "$run && mogrify -interlace GIF out.gif"
verdict 1 out.gif "$run && mogrify -set delay 7 out.gif"
verdict 1 '--format gray -o -' "$run | head -c -1"
verdict 0 --json "$run | jq '.more = 1'"
verdict 1 --json "$run | jq '.population += 1'"
verdict 0 ' list' "$run; echo '  more'"
verdict 1 ' list' "$run | grep -v toad"
