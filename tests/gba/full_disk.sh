#!/usr/bin/env bash
# Runs a command whose standard output has no room. It must say so, and end with status 1.
#
#     full_disk.sh COMMAND...
status=0
message=$("$@" 2>&1 >/dev/full) || status=$?
if [[ $status != 1 || $message != *"standard output: No space left"* ]]; then
    echo "$1 on a full disk: status $status, and: $message" >&2
    exit 1
fi
