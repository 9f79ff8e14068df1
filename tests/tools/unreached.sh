#!/usr/bin/env bash
# Tests are found at any depth, and tools/unreached names those that nothing builds or runs.
source "$(dirname "$0")/sample.sh"

write CMakeLists.txt 'cmake_minimum_required(VERSION 3.21)' 'project(sample C)' 'enable_testing()' \
    "include($root/cmake/Glow.cmake)" 'glow_add_trees(tests)'
write Makefile 'check:' $'\t@cc bench/by_make.c'
write bench/by_make.c
write tests/a/b/c/CMakeLists.txt 'add_executable(deep deep.c)' \
    "add_test(NAME script COMMAND sh $PWD/tests/a/run.sh)"
write tests/a/b/c/deep.c
write tests/a/run.sh 'node suites/first.js' 'cmake own' '. ../shared.sh' '# commented.sh'
write tests/shared.sh
write tests/a/suites/first.js 'import "./second.js";'
write tests/a/suites/second.js
write tests/a/own/CMakeLists.txt 'project(own C)' 'message(FATAL_ERROR "not a part")' 'cc(own.c)'
write tests/a/own/own.c
write tests/node_modules/other/CMakeLists.txt 'message(FATAL_ERROR "not a part")'
write tests/node_modules/other/index.js
cmake -S . -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON >/dev/null
expect 0 '' "$root/tools/unreached" build check

for lost in bench/lost.c tests/a/b/deep.c tests/a/commented.sh tests/a/suites/third.js \
    tests/elsewhere/second.js tests/lost.sh; do
    write $lost
    expect 1 "$lost: no build file reaches it" "$root/tools/unreached" build check
    rm $lost
done
