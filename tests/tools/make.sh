#!/usr/bin/env bash
# `make test` runs every part though one fails, and fails if any does. The parts are stand-ins.
source "$(dirname "$0")/sample.sh"

unset MAKEFLAGS BUILD
export PATH=$PWD/bin:$PATH
mkdir bench
write cmake/warnings.txt
parts=(bin/ctest tools/lint tools/layers tools/unreached tests/tools/lint.sh tests/a/b/deep.sh
    tests/a/lone.sh)
write tests/a/b/deep.mk 'CHECKS += deep' 'deep:' $'\t@tests/a/b/deep.sh'
write tests/a/lone.mk 'CHECKS += lone' 'LONE_CHECKS += lone' 'lone:' $'\t@tests/a/lone.sh'
for part in "${parts[@]}" bin/cmake tools/install; do
    write "$part" '#!/bin/sh' "echo ran $part" "[ \"\$BROKEN\" != $part ]"
    chmod +x "$part"
done

cp "$root/Makefile" .
make test >said
for broken in "${parts[@]}"; do
    BROKEN=$broken fails make test
    for part in "${parts[@]}"; do
        expect 0 '' grep -qx "ran $part" said
    done
done
BROKEN=bin/ctest fails make check
