#!/usr/bin/env bash
# Runs one fuzzer from the sample patterns and pastes, and prints its count of runs or, if it fails, its log.
#
#     tests/fuzz/run.sh FUZZER [LIBFUZZER_OPTION...]
set -euo pipefail

here=$(dirname "$0")
fuzzer=$1
shift
mkdir -p "$fuzzer.corpus"
if ! "$fuzzer" -dict="$here/words.dict" -max_len=1024 -timeout=60 -malloc_limit_mb=256 \
    -artifact_prefix="$fuzzer-" "$@" "$fuzzer.corpus" "$here"/../data/{patterns,pastes} 2>"$fuzzer.log"; then
    tail -n 60 "$fuzzer.log"
    exit 1
fi
echo "fuzz $(basename "$fuzzer"): $(grep '^Done' "$fuzzer.log")"
