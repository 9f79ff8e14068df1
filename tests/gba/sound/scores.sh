#!/usr/bin/env bash
# The synthesiser reads scores as they are typed, and names the place and cause of a mistake.
set -euo pipefail

synth=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

head='score 1\nonce\nbar 2\nvoice v bell 50 0\nchord A A3 C#4\n'

render() {
    rm -f "$1.wav"
    printf '%b' "$2" >"$1.score"
    "$synth" "$1.score" "$1.wav" "$1.clip"
}

sounds_the_same() {
    render other "$1"
    cmp plain.wav other.wav
}

is_refused() {
    if render bad "$1" 2>message || ! grep -qF "bad.score:$2" message || [[ -e bad.wav ]]; then
        echo "expected 'bad.score:$2', not: $(cat message)"
        exit 1
    fi
}

render plain "${head}section A A\nv A3 C#4 | A3 C#4\n"
sounds_the_same "${head}section A A\nv 1 2\n"
render other "${head}section A A\nv 2 1\n"
[[ $(cksum <plain.wav) != "$(cksum <other.wav)" ]] # so those were more than a header, or silence
sounds_the_same "${head}section . .\n\tv | a3  Db4 | # a comment"
sounds_the_same "\xEF\xBB\xBF${head//\\n/\\r\\n}\r\nsection A A\r\nv 1 2\r\n"

is_refused "" "0: the score has no notes"
is_refused "score 2\n" "1: expected a whole number from 1 to 1: 2"
is_refused "score 1\ronce\r" "1: lines must end in LF"
is_refused "voice v kazoo 50 0\n" "1: no such instrument: kazoo"
is_refused "${head}beat 3\nsection A\n" "7: a bar must be a whole number of beats"
is_refused "${head}section B\n" "6: no such chord: B"
is_refused "${head}section A\nw 1 2\n" "7: no such voice or setting: w"
is_refused "${head}section A\nv H4 -\n" "7: expected a note such as F#4: H4"
is_refused "${head}section A\nv 3 -\n" "7: the bar's chord has no such note: 3"
is_refused "${head}section A\nv - -\n" "7: a line cannot start by holding a note"
is_refused "${head}section A A\nv 1 2 | 1\n" "7: bar 2 has 1 ticks, not 2"
is_refused "${head}section A A A\nv 1 2 | 1 2\n" "7: these bars do not fill a section"
is_refused "${head}section A\ntick 9\n" "7: this must come before the first section"
