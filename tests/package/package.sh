#!/usr/bin/env bash
# Commits the working tree to a repository of its own, then installs and uses Glowlife from there,
# all in a temporary folder.
set -Eeuo pipefail
root=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$work"

# Nothing of the make or the git that started this is to reach the ones below.
unset MAKEFLAGS MAKELEVEL BUILD PREFIX DESTDIR "${!GIT_@}"
export CMAKE_GENERATOR=Ninja GIT_CONFIG_GLOBAL=/dev/null
url=file://$work/glowlife.git
version=$(sed -n 's/^#define GLOW_VERSION "\(.*\)"/\1/p' "$root/src/glowlife.h")
saver_settings=share/xscreensaver/config/glowlife.xml
strict=(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log" && false; }
}

# A checksum of the first second of a build of examples/smallest.c.
first_second() {
    { "$1" || true; } | head -c $((50 * 320 * 240 * 4)) | cksum
}

# build_consumer FOLDER CMAKE_OPTION
build_consumer() {
    quietly cmake -S consumer -B "$1" "$2"
    quietly cmake --build "$1"
    "$1/header"
    [[ $(first_second "$1/smallest") == "$expected" ]]
}

use_prefix() {
    local prefix=$1 flags
    [[ $("$prefix/bin/glowlife" --version) == "glowlife $version" ]]
    "$prefix/bin/glowlife" render pulsar -o pulsar.gif --size 120x120
    "$prefix/bin/glowlife" text Hello Мир -o hello.gif --size 120x48
    [[ $(file -b --mime-type pulsar.gif hello.gif) == $'image/gif\nimage/gif' ]]
    rm pulsar.gif hello.gif
    grep -q "Glowlife $version" "$prefix/share/man/man1/glowlife.1"
    [[ $prefix/libexec/xscreensaver/glowlife -ef $prefix/bin/glowlife ]]
    cmp "$prefix/$saver_settings" "$root/apps/cli/window/glowlife.xml"

    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    [[ $(pkg-config --modversion glowlife) == "$version" ]]
    read -ra flags <<<"$(pkg-config --cflags --libs glowlife)"
    unset PKG_CONFIG_LIBDIR
    [[ ${flags[0]} == "-I$prefix/"* ]]
    cc consumer/smallest.c "${flags[@]}" -o smallest
    [[ $(first_second ./smallest) == "$expected" ]]
    cc -shared -fPIC consumer/smallest.c "${flags[@]}" -o smallest.so

    rm -rf found
    build_consumer found "-DCMAKE_PREFIX_PATH=$prefix"
    grep -q "^glowlife_DIR:PATH=$prefix/" found/CMakeCache.txt
}

a_clone_installs_under_a_prefix_and_a_destdir() {
    git init -q --bare --initial-branch=main glowlife.git
    git -C glowlife.git config core.compression 0 # it never leaves this machine
    git -C "$root" --git-dir="$work/glowlife.git" --work-tree=. add .
    git -C "$root" --git-dir="$work/glowlife.git" --work-tree=. \
        -c user.name=test -c user.email= commit -qm test
    git clone -q "$url" clone
    # As a packager builds it, with no flags but its own. It is much quicker.
    CMAKE_BUILD_TYPE=None quietly make -C clone install PREFIX="$work/prefix"
    quietly make -C clone install PREFIX=/opt/glow DESTDIR="$work/a packager"
    diff -r prefix "a packager/opt/glow"
    quietly make -C clone install DESTDIR="$work/system"
    cmp "system/usr/$saver_settings" "prefix/$saver_settings"
    quietly make -C clone deb
    mv clone/build/glowlife_"$version"_*.deb glowlife.deb
    expected=$(first_second clone/build/examples/smallest)
    [[ $expected == *" $((50 * 320 * 240 * 4))" ]]

    # What is installed must need neither the sources nor the build.
    mkdir consumer
    cp clone/tests/package/consumer/* clone/examples/smallest.c consumer
    rm -rf clone
    use_prefix "$work/prefix"
}

the_deb_works_and_names_its_libraries() {
    local depends library
    dpkg-deb --extract glowlife.deb unpacked
    use_prefix "$work/unpacked/usr"
    depends=$(dpkg-deb --field glowlife.deb Depends)
    for library in libc6 libexif12 libfontconfig1 libfreetype6 libfribidi0 libharfbuzz0b libjpeg \
        libpng16 librsvg2 libsdl2 libwebpdemux libwebpmux zlib1g; do
        [[ $depends == *"$library"* ]]
    done
    dpkg-checkbuilddeps -I -d "$depends" /dev/null
    [[ $(dpkg-deb --field glowlife.deb Recommends) == ffmpeg ]]
}

fetch_content_builds_the_library_alone() {
    build_consumer fetched "-DURL=$url"
    [[ -z $(grep -E '^(SDL2|PNG|GIF|FREETYPE|CMOCKA)_' fetched/CMakeCache.txt || true) ]]
}

the_man_page_is_clean_and_has_every_option() {
    local page=prefix/share/man/man1/glowlife.1 option
    [[ -z $(groff -k -man -ww -z -Tutf8 "$page" 2>&1) ]]
    groff -k -man -Tutf8 -P-cbou -rHY=0 "$page" >page.txt
    for option in $(prefix/bin/glowlife --help | grep -oE -- '--[a-z0-9-]+' | sort -u); do
        grep -qe "$option" page.txt || { echo "the man page lacks $option" && false; }
    done
}

the_manifests_agree_with_the_header() {
    local field
    grep -qx "version: \"$version\"" "$root/idf_component.yml"
    grep -qx "version=$version" "$root/library.properties"
    for field in name author maintainer sentence paragraph category architectures includes; do
        grep -q "^$field=." "$root/library.properties"
    done
    # Version 1 of ESP-IDF's component manager refuses any key that it does not know.
    [[ $(grep -oE '^ *[a-z_]+:' "$root/idf_component.yml" | tr -d ' \n') == \
        version:description:tags:dependencies:idf:files:exclude: ]]
    [[ $(jq -r .version "$root/library.json") == "$version" ]]
}

the_repository_has_no_symbolic_link() {
    git -C glowlife.git ls-tree -r main >tree.txt
    [[ $(cut -d ' ' -f 1 tree.txt | sort -u) == $'100644\n100755' ]]
}

the_manual_names_every_function() {
    local name
    for name in $(grep -oE '\bglow_[a-z_]+\(' prefix/include/glowlife.h | tr -d '(' | sort -u); do
        grep -qw "$name" "$root/docs/library.md" || { echo "the manual lacks $name" && false; }
    done
}

every_function_that_takes_a_pointer_is_given_a_mistake() {
    local names name
    names=$(tr -d '\n' <prefix/include/glowlife.h | grep -oE '\bglow_[a-z_]+\([^()]*[*[]' | cut -d '(' -f 1)
    for name in $names; do
        grep -qw "$name" "$root/tests/lib/test_mistakes.c" || { echo "none for $name" && false; }
    done
}

the_header_is_strict_cpp() {
    local standard
    for standard in c++11 c++20; do
        c++ -std=$standard "${strict[@]}" -Iprefix/include -fsyntax-only consumer/header.cpp
    done
}

the_sketch_compiles_for_arm_and_drives_a_model_panel() {
    local includes=(-I"$root/tests/package/arduino" -I"$root/examples/SpiPanel" -Iprefix/include)
    arm-none-eabi-g++ -mcpu=cortex-m0plus -ffreestanding -std=gnu++11 "${strict[@]}" \
        "${includes[@]}" -include Arduino.h -x c++ -c "$root/examples/SpiPanel/SpiPanel.ino"
    c++ -std=gnu++11 -O1 -fsanitize=address "${strict[@]}" "${includes[@]}" \
        "$root/tests/package/arduino/board.cpp" prefix/lib/libglowlife.a -o board
    ./board >/dev/null
}

for check in a_clone_installs_under_a_prefix_and_a_destdir the_deb_works_and_names_its_libraries \
    fetch_content_builds_the_library_alone the_man_page_is_clean_and_has_every_option \
    the_manifests_agree_with_the_header the_repository_has_no_symbolic_link \
    the_header_is_strict_cpp the_sketch_compiles_for_arm_and_drives_a_model_panel \
    the_manual_names_every_function every_function_that_takes_a_pointer_is_given_a_mistake; do
    $check
    echo "ok: ${check//_/ }"
done
