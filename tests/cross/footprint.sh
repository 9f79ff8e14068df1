#!/usr/bin/env bash
# Prints what the smallest show costs on Thumb. Fails on more than 28 KB of code and constants, on a
# feature that it links and never calls, on too deep a stack, and on recursion.
#
#     footprint.sh PROGRAM OBJECT...
#
# The objects are the library's, built with -fcallgraph-info=su. Calls through a pointer and into
# libgcc are not followed; frames.c measures the stack with those.
set -euo pipefail
size_limit=$((28 * 1024))
stack_limit=1280
uncalled='glow_(text|glyph|paragraph|clock|changes)_|glow_[a-z]+_(text|format)$'
uncalled+='|glow_(radiant|theme|wheel|tints|sparks|hazes|halo)_'
uncalled+='|glow_show_(paint|cell_at|skip|resize|play|set_scenes)|glow_(scene|palette)_find'
program=$1
objects=("${@:2}")

size=$(arm-none-eabi-size "$program" | awk 'NR == 2 { print $1 + $2 }')
echo "| The smallest show on ARM7TDMI | Bytes | Limit |"
echo "|---|--:|--:|"
echo "| Code and constants | $size | $size_limit |"

awk -F '"' -v limit=$stack_limit '
    function fail(message) {
        print "FAILED: " message
        failed = 1
    }
    function depth(name,    i, deepest, below) {
        if (name in known) {
            return known[name]
        }
        if (name in entered) {
            fail("recursion through " name)
            return 0
        }
        entered[name] = 1
        for (i = 1; i <= calls[name]; i++) {
            below = depth(callee[name, i])
            deepest = below > deepest ? below : deepest
        }
        return known[name] = deepest + (name in frame ? frame[name] : 0)
    }
    /^node/ && match($4, /[0-9]+ bytes/) { frame[$2] = substr($4, RSTART, RLENGTH) + 0 }
    /^node/ && $4 ~ /\(dynamic\)/ { fail("unbounded frame in " $2) }
    /^edge/ { callee[$2, ++calls[$2]] = $4 }
    END {
        for (name in frame) {
            if (depth(name) > worst) {
                worst = depth(name)
                culprit = name
            }
        }
        print "| Deepest stack, in " culprit " | " worst " | " limit " |"
        if (worst > limit) {
            fail("the stack is too deep")
        }
        exit failed
    }' "${objects[@]/%.o/.ci}"

if ((size > size_limit)); then
    echo "FAILED: the size is over its limit"
    exit 1
fi
symbols=$(arm-none-eabi-nm "$program")
if grep -E "$uncalled" <<<"$symbols"; then
    echo "FAILED: it links a feature that it never calls"
    exit 1
fi
