#!/usr/bin/env bash
# tools/lint fails on a fault of each kind. clang-tidy passes all but a few if it cannot read its
# settings, and says so only in passing.
source "$(dirname "$0")/sample.sh"

mkdir tools build
cp "$root/tools/lint" tools
cp "$root/.clang-format" "$root/.clang-tidy" .
write compile_flags.txt -std=c11
write src/sound.c 'int sound(void) {' '    return 0;' '}'
expect 0 '' tools/lint build src

# fault COMPLAINT FILE LINE...
fault() {
    write "${@:2}"
    fails tools/lint build src
    expect 0 '' grep -q -e "$1" said
    rm "$2"
}

fault clang-format src/a.c 'int  a;'
fault braces-around src/a.c 'void a(int *b) {' '    if (b)' '        *b = 0;' '}'
fault NullDereference src/a.c 'int a(void) {' '    const int *b = 0;' '    return *b;' '}'
fault SC2086 src/a.sh '#!/bin/sh' "echo \$1"
