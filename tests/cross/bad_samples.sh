#!/usr/bin/env bash
# Shows that freestanding.sh and footprint.sh refuse each thing that they are meant to.
set -euo pipefail
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# refused MESSAGE SOURCE CHECK...: built by $compiler, SOURCE makes CHECK fail with MESSAGE.
refused() {
    local message=$1 source=$2
    shift 2
    "${compiler[@]}" -x c -c - -fcallgraph-info=su -o "$work/sample.o" <<<"$source"
    if "$@" "$work/sample.o" >"$work/output" || ! grep -qE "$message" "$work/output"; then
        echo "$* should have said '$message' of: $source"
        exit 1
    fi
}

for prefix in xtensa-lx106-elf- arm-none-eabi-; do
    compiler=("${prefix}gcc" -ffreestanding)
    check=("$here/freestanding.sh" "$prefix")
    refused 'needs malloc' 'void *malloc(unsigned); void *f(void) { return malloc(1); }' "${check[@]}"
    refused 'needs __(mulsf3|aeabi_fmul)' 'float f(float x) { return x * x; }' "${check[@]}"
    refused 'needs __(fixdfsi|aeabi_d2iz)' 'int f(double x) { return x; }' "${check[@]}"
    refused 'writable global seed' 'int seed = 1;' "${check[@]}"
    refused 'writable global calls' 'int f(void) { static int calls; return ++calls; }' "${check[@]}"
done

compiler=(arm-none-eabi-gcc -mthumb)
check=("$here/footprint.sh" "$work/sample.o")
refused 'over its limit' '__asm__(".text; .space 28 * 1024 + 2");' "${check[@]}"
refused 'over its limit' 'const char table[28 * 1024 + 1] = {1};' "${check[@]}"
refused 'never calls' 'void glow_text_draw(void) {}' "${check[@]}"
refused 'too deep' 'int f(void) { volatile char a[1281]; return a[0]; }' "${check[@]}"
refused 'recursion' 'void f(void); static void g(void) { f(); } void f(void) { g(); }' "${check[@]}"
refused 'unbounded' 'int f(int n) { volatile char a[n]; return a[0]; }' "${check[@]}"
